import java.awt.*;
import java.awt.event.*;
import java.io.*;
import java.net.*;
import java.nio.charset.*;
import java.text.*;
import java.util.*;
import java.util.List;
import java.util.function.*;
import javax.swing.*;
import javax.swing.event.*;
import javax.swing.text.*;
import javax.swing.text.html.*;
import javax.swing.undo.*;

class SwingTextButtonTasks {
  // set the text of a label
  // update what a JLabel displays
  // show a new message in a caption on the form
  void labelText(JLabel label, String text) {
    label.setText(text);
  }

  // show a number in a label
  // display an int in a JLabel
  // setText will not accept my score variable
  void labelNumber(JLabel label, int value) {
    label.setText(String.valueOf(value));
  }

  // add a label to a panel
  // create a JLabel with some text
  // put a static caption on my form
  void addLabel(JPanel panel, String text) {
    JLabel label = new JLabel(text);
    panel.add(label);
  }

  // change a label's text color
  // set the foreground of a JLabel
  // make the error message red
  void labelColor(JLabel label, Color color) {
    label.setForeground(color);
  }

  // change a label's font size
  // enlarge the letters of a JLabel
  // my heading should be 24 points
  void labelSize(JLabel label, float size) {
    label.setFont(label.getFont().deriveFont(size));
  }

  // show multiple lines in a label
  // put line breaks in a JLabel using HTML
  // \n is ignored in my caption
  void multilineLabel(JLabel label, String text) {
    String escaped = text.replace("&", "&amp;").replace("<", "&lt;");
    label.setText("<html>" + escaped.replace("\n", "<br>") + "</html>");
  }

  // wrap long text in a label
  // word-wrap a JLabel at a fixed width
  // my caption gets cut off with three dots
  void wrapLabel(JLabel label, String text, int width) {
    String escaped = text.replace("&", "&amp;").replace("<", "&lt;");
    label.setText("<html><body style='width:" + width + "px'>" + escaped + "</body></html>");
  }

  // right-align a label
  // push the text of a JLabel to its right edge
  // form captions should end next to their fields
  void rightLabel(JLabel label) {
    label.setHorizontalAlignment(SwingConstants.RIGHT);
  }

  // align a label's text to the top
  // set the vertical alignment of a JLabel
  // the caption floats halfway down its cell
  void topLabel(JLabel label) {
    label.setVerticalAlignment(SwingConstants.TOP);
  }

  // scale an image to fit a label
  // resize a picture to the bounds of a JLabel
  // the photo is bigger than the label and gets cropped
  void fitIcon(JLabel label, Image image) {
    label.setIcon(new ImageIcon(image.getScaledInstance(label.getWidth(), label.getHeight(), Image.SCALE_SMOOTH)));
  }

  // remove the image from a label
  // clear the icon of a JLabel
  // blank out the picture preview
  void clearIcon(JLabel label) {
    label.setIcon(null);
  }

  // load an icon from the classpath
  // create an ImageIcon from a resource in the jar
  // my button images vanish after packaging the app
  void resourceIcon(Class<?> owner, String name) {
    ImageIcon icon = new ImageIcon(Objects.requireNonNull(owner.getResource(name), name));
  }

  // resize an ImageIcon
  // scale an icon to a given width and height
  // the toolbar picture is 512 pixels and I need 24
  void resizeIcon(ImageIcon icon, int width, int height) {
    ImageIcon scaled = new ImageIcon(icon.getImage().getScaledInstance(width, height, Image.SCALE_SMOOTH));
  }

  // show an animated GIF
  // play a GIF from a URL in a JLabel
  // my loading spinner displays only its first frame
  void animatedGif(JLabel label, URL url) {
    label.setIcon(new ImageIcon(url));
  }

  // associate a label with a field
  // give a JLabel a mnemonic that focuses its input
  // Alt+N should jump to the name box
  void labelFor(JLabel label, JComponent field, char mnemonic) {
    label.setLabelFor(field);
    label.setDisplayedMnemonic(mnemonic);
  }

  // make a label act as a link
  // turn a JLabel into a clickable blue hyperlink
  // run something when the user clicks "Forgot password?"
  void linkLabel(JLabel label, Runnable action) {
    label.setForeground(Color.BLUE);
    label.setCursor(Cursor.getPredefinedCursor(Cursor.HAND_CURSOR));
    label.addMouseListener(new MouseAdapter() {
      @Override
      public void mouseClicked(MouseEvent event) {
        action.run();
      }
    });
  }

  // make a label with selectable text
  // style a read-only JTextField to look like a JLabel
  // users want to copy the value shown in a caption
  void selectableLabel(String text) {
    JTextField field = new JTextField(text);
    field.setEditable(false);
    field.setBorder(null);
    field.setOpaque(false);
  }

  // disable HTML rendering in a label
  // show markup literally in a JLabel before setting untrusted text
  // a user name starting with <html> gets formatted
  void noHtml(JLabel label) {
    label.putClientProperty("html.disable", Boolean.TRUE);
  }

  // handle a button click
  // add an ActionListener to a JButton
  // run my code when the user presses the button
  // attach an onclick callback to an existing button
  void onClick(JButton button, Runnable action) {
    button.addActionListener(event -> action.run());
  }

  // disable a button
  // grey out a JButton
  // stop people from clicking Submit twice
  void disableButton(JButton button) {
    button.setEnabled(false);
  }

  // enable a button
  // make a greyed-out JButton clickable again
  // turn Save back on once the form is valid
  void enableButton(JButton button) {
    button.setEnabled(true);
  }

  // put an icon on a button
  // set the image of a JButton
  // show a little disk picture on Save
  void buttonIcon(JButton button, Image image) {
    button.setIcon(new ImageIcon(image));
  }

  // put a button's text below its icon
  // stack the image above the caption in a JButton
  // big toolbar buttons with the word under the picture
  void textUnderIcon(JButton button) {
    button.setHorizontalTextPosition(SwingConstants.CENTER);
    button.setVerticalTextPosition(SwingConstants.BOTTOM);
  }

  // set the gap between icon and text
  // add space after the image in a JButton
  // the picture touches the caption on my button
  void iconGap(AbstractButton button, int gap) {
    button.setIconTextGap(gap);
  }

  // change a button's icon on hover
  // set the rollover image of a JButton
  // swap the picture while the mouse is over the button
  void rollover(JButton button, Icon icon) {
    button.setRolloverIcon(icon);
  }

  // change a button's color
  // paint a JButton with a solid background
  // setBackground does nothing to my button on a Mac
  void buttonColor(JButton button, Color color) {
    button.setBackground(color);
    button.setOpaque(true);
    button.setBorderPainted(false);
  }

  // remove the focus border from a button
  // stop a JButton painting its focus ring
  // an ugly rectangle appears around the text after clicking
  void noFocusRing(JButton button) {
    button.setFocusPainted(false);
  }

  // remove the padding inside a button
  // set the margin of a JButton to zero
  // my small button shows ... instead of its text
  void noMargin(JButton button) {
    button.setMargin(new Insets(0, 0, 0, 0));
  }

  // set a button's mnemonic
  // give a JButton or menu an Alt key shortcut
  // underline the S in Save so Alt+S triggers it
  void mnemonic(AbstractButton button, int keyCode) {
    button.setMnemonic(keyCode);
  }

  // find which button was clicked
  // get the source of an ActionEvent as a JButton
  // several buttons share one listener and I need to tell them apart
  void clickedButton(ActionEvent event) {
    JButton source = (JButton) event.getSource();
  }

  // get the action command of an event
  // read the command string from an ActionEvent
  // what do I switch on inside actionPerformed
  void actionCommand(ActionEvent event) {
    String command = event.getActionCommand();
  }

  // set a button's action command
  // tag a JButton with an identifier for its listener
  // my handler breaks when the caption is translated
  void setCommand(AbstractButton button, String command) {
    button.setActionCommand(command);
  }

  // remove all action listeners from a button
  // detach every click handler of a JButton
  // my handler fires twice because it was added again
  void removeListeners(AbstractButton button) {
    for (ActionListener listener : button.getActionListeners()) {
      button.removeActionListener(listener);
    }
  }

  // create a Swing Action
  // define an AbstractAction to share between a menu and a toolbar
  // one command object that several buttons can use
  void createAction(String name, Runnable handler) {
    Action action = new AbstractAction(name) {
      @Override
      public void actionPerformed(ActionEvent event) {
        handler.run();
      }
    };
  }

  // create a grid of buttons
  // add a JButton for each label in a loop with one handler
  // build a calculator keypad
  void keypad(List<String> labels, int columns, Consumer<String> handler) {
    JPanel keypad = new JPanel(new GridLayout(0, columns));
    for (String label : labels) {
      JButton button = new JButton(label);
      button.addActionListener(event -> handler.accept(label));
      keypad.add(button);
    }
  }

  // create a toggle button
  // make a JToggleButton that reports on and off
  // a button that stays pressed until clicked again
  void toggle(String label, Consumer<Boolean> handler) {
    JToggleButton toggle = new JToggleButton(label);
    toggle.addItemListener(event -> handler.accept(event.getStateChange() == ItemEvent.SELECTED));
  }

  // check if a checkbox is checked
  // read the state of a JCheckBox
  // did the user tick "I agree"
  void isChecked(JCheckBox checkBox) {
    boolean checked = checkBox.isSelected();
  }

  // tick a checkbox programmatically
  // set the selected state of a JCheckBox
  // have "Remember me" on by default
  void setChecked(JCheckBox checkBox, boolean checked) {
    checkBox.setSelected(checked);
  }

  // get the labels of all ticked checkboxes
  // collect the text of each selected JCheckBox
  // which toppings did the user choose
  void tickedLabels(List<JCheckBox> checkBoxes) {
    List<String> chosen = new ArrayList<>();
    for (JCheckBox checkBox : checkBoxes) {
      if (checkBox.isSelected()) {
        chosen.add(checkBox.getText());
      }
    }
  }

  // enable a field only when a checkbox is ticked
  // bind a component's enabled state to a JCheckBox
  // grey out the proxy box unless "Use proxy" is on
  void bindEnabled(JCheckBox checkBox, JComponent field) {
    field.setEnabled(checkBox.isSelected());
    checkBox.addItemListener(event -> field.setEnabled(checkBox.isSelected()));
  }

  // deselect all radio buttons
  // clear the selection of a ButtonGroup
  // setSelected(false) will not untick my radio option
  void clearGroup(ButtonGroup group) {
    group.clearSelection();
  }

  // create a text field
  // add a single-line JTextField to a panel
  // give the user a box to type a name in
  void createField(JPanel panel, int columns) {
    JTextField field = new JTextField(columns);
    panel.add(field);
  }

  // get the text from a text field
  // read the contents of a JTextField as a String
  // what did the user type in the box
  void fieldText(JTextField field) {
    String text = field.getText();
  }

  // clear a text field
  // empty a JTextField or JTextArea
  // wipe the input box after submitting
  void clearField(JTextComponent field) {
    field.setText("");
  }

  // check if a text field is empty
  // test a JTextField for blank input
  // did the user leave a required box unfilled
  void fieldBlank(JTextField field) {
    boolean empty = field.getText().isBlank();
  }

  // read a decimal from a text field
  // parse the contents of a JTextField as a double
  // the user typed 19.99 in the price box and I need to calculate with it
  void fieldDouble(JTextField field) {
    double value = Double.parseDouble(field.getText().trim());
  }

  // clear all text fields in a panel
  // reset every JTextField on a form
  // blank the inputs without naming each one
  void clearForm(JPanel panel) {
    for (Component component : panel.getComponents()) {
      if (component instanceof JTextField) {
        ((JTextField) component).setText("");
      }
    }
  }

  // set the width of a text field
  // size a JTextField by number of columns
  // my input box is only a few pixels wide
  void fieldColumns(JTextField field, int columns) {
    field.setColumns(columns);
  }

  // right-align a text field
  // make typing in a JTextField start from the right
  // show digits like a calculator display
  void rightField(JTextField field) {
    field.setHorizontalAlignment(JTextField.RIGHT);
  }

  // limit the number of characters in a text field
  // enforce a maximum length on a JTextField with a DocumentFilter
  // do not let people type more than 10 letters
  void maxLength(JTextField field, int maxLength) {
    ((AbstractDocument) field.getDocument()).setDocumentFilter(new DocumentFilter() {
      @Override
      public void replace(FilterBypass bypass, int offset, int length, String text, AttributeSet attributes) throws BadLocationException {
        if (text == null || bypass.getDocument().getLength() - length + text.length() <= maxLength) {
          bypass.replace(offset, length, text, attributes);
        }
      }
    });
  }

  // allow only digits in a text field
  // reject non-numeric typing and pasting in a JTextField
  // block letters in the phone number box
  void digitsOnly(JTextField field) {
    ((AbstractDocument) field.getDocument()).setDocumentFilter(new DocumentFilter() {
      @Override
      public void replace(FilterBypass bypass, int offset, int length, String text, AttributeSet attributes) throws BadLocationException {
        if (text == null || text.matches("\\d*")) {
          bypass.replace(offset, length, text, attributes);
        }
      }
    });
  }

  // force uppercase in a text field
  // capitalise JTextField input as it is typed
  // abc should turn into ABC in the code box
  void upperField(JTextField field) {
    ((AbstractDocument) field.getDocument()).setDocumentFilter(new DocumentFilter() {
      @Override
      public void replace(FilterBypass bypass, int offset, int length, String text, AttributeSet attributes) throws BadLocationException {
        bypass.replace(offset, length, text == null ? null : text.toUpperCase(Locale.ROOT), attributes);
      }
    });
  }

  // add placeholder text to a text field
  // paint a grey hint in an empty JTextField
  // show "Search..." until the user starts typing
  void placeholder(String hint, int columns) {
    JTextField field = new JTextField(columns) {
      @Override
      protected void paintComponent(Graphics graphics) {
        super.paintComponent(graphics);
        if (getText().isEmpty()) {
          graphics.setColor(Color.GRAY);
          graphics.drawString(hint, getInsets().left, getBaseline(getWidth(), getHeight()));
        }
      }
    };
  }

  // validate a text field before it loses focus
  // set an InputVerifier that checks a regex
  // keep the cursor in the box until the value is acceptable
  void verifier(JTextField field, String regex) {
    field.setInputVerifier(new InputVerifier() {
      @Override
      public boolean verify(JComponent input) {
        return field.getText().matches(regex);
      }
    });
  }

  // add padding inside a text component
  // set the margin of a JTextField or JTextArea
  // the letters touch the edge of the input box
  void textMargin(JTextComponent field, int padding) {
    field.setMargin(new Insets(padding, padding, padding, padding));
  }

  // create a date input field
  // make a JFormattedTextField for a date pattern
  // a box that accepts only values like 2024-03-15
  void dateField(String pattern) {
    JFormattedTextField field = new JFormattedTextField(new SimpleDateFormat(pattern));
  }

  // create a currency input field
  // make a JFormattedTextField for money amounts
  // a box that displays 1234.5 as $1,234.50
  void currencyField(double amount) {
    JFormattedTextField field = new JFormattedTextField(NumberFormat.getCurrencyInstance());
    field.setValue(amount);
  }

  // get the number from a formatted text field
  // commit and read the value of a JFormattedTextField
  // getValue returns the old amount or throws ClassCastException
  void formattedValue(JFormattedTextField field) throws Exception {
    field.commitEdit();
    double value = ((Number) field.getValue()).doubleValue();
  }

  // reveal the text of a password field
  // turn off the echo character of a JPasswordField
  // implement a "show password" option
  void revealPassword(JPasswordField field) {
    field.setEchoChar((char) 0);
  }

  // change the password mask character
  // set the echo char of a JPasswordField
  // show asterisks instead of dots while typing
  void echoChar(JPasswordField field, char mask) {
    field.setEchoChar(mask);
  }

  // check that two password fields match
  // compare the contents of two JPasswordFields
  // is the confirmation the same as the new password
  void passwordsMatch(JPasswordField password, JPasswordField confirmation) {
    boolean matches = Arrays.equals(password.getPassword(), confirmation.getPassword());
  }

  // create a scrollable text area
  // put a multi-line JTextArea in a JScrollPane
  // a big box for notes with scroll bars
  void scrollArea(int rows, int columns) {
    JTextArea area = new JTextArea(rows, columns);
    JScrollPane scrollPane = new JScrollPane(area);
  }

  // add a line to a text area
  // append text and a newline to a JTextArea
  // setText overwrites my previous output
  void appendLine(JTextArea area, String line) {
    area.append(line + "\n");
  }

  // insert text at the cursor
  // add a string at the caret position of a JTextArea
  // drop a snippet in where the user is typing
  void insertAtCaret(JTextArea area, String text) {
    area.insert(text, area.getCaretPosition());
  }

  // replace a range in a text area
  // overwrite the characters between two offsets of a JTextArea
  // swap one word in the editor without resetting everything
  void replaceRange(JTextArea area, String text, int start, int end) {
    area.replaceRange(text, start, end);
  }

  // count the lines in a text area
  // get the line count of a JTextArea
  // how many rows has the user written in the editor
  void lineCount(JTextArea area) {
    int lines = area.getLineCount();
  }

  // get one line of a text area
  // read the text at a line index of a JTextArea
  // what is written on row 5 of the editor
  void lineText(JTextArea area, int line) throws Exception {
    int start = area.getLineStartOffset(line);
    String text = area.getText(start, area.getLineEndOffset(line) - start);
  }

  // go to a line in a text area
  // move the JTextArea caret to the start of a line index
  // jump the editor to the row that has the error
  void goToLine(JTextArea area, int line) throws Exception {
    area.setCaretPosition(area.getLineStartOffset(line));
  }

  // get the caret's column
  // compute the cursor offset within its line in a JTextArea
  // show "Col 12" in the editor's status bar
  void caretColumn(JTextArea area) throws Exception {
    int caret = area.getCaretPosition();
    int column = caret - area.getLineStartOffset(area.getLineOfOffset(caret)) + 1;
  }

  // keep only the last lines of a text area
  // trim the oldest rows from a JTextArea log
  // my console panel grows forever and eats memory
  void trimLog(JTextArea area, int maxLines) throws Exception {
    int excess = area.getLineCount() - maxLines;
    if (excess > 0) {
      area.replaceRange("", 0, area.getLineEndOffset(excess - 1));
    }
  }

  // auto-scroll a text area
  // make the DefaultCaret always follow appended text
  // the log view should stick to the newest line
  void autoScroll(JTextArea area) {
    ((DefaultCaret) area.getCaret()).setUpdatePolicy(DefaultCaret.ALWAYS_UPDATE);
  }

  // stop a text area from scrolling on append
  // set the caret update policy to never
  // new output keeps yanking the view away from what I am reading
  void noAutoScroll(JTextArea area) {
    ((DefaultCaret) area.getCaret()).setUpdatePolicy(DefaultCaret.NEVER_UPDATE);
  }

  // scroll a text area to the top
  // move the caret to the start of a text component
  // after setText the view shows the end of the document
  void caretTop(JTextComponent area) {
    area.setCaretPosition(0);
  }

  // move the cursor to the end of a text field
  // place the caret after the last character
  // let the user continue typing after the prefilled value
  void caretEnd(JTextComponent field) {
    field.setCaretPosition(field.getDocument().getLength());
  }

  // set the tab size of a text area
  // change how wide tabs are in a JTextArea
  // indentation takes 8 columns and I want 4
  void tabSize(JTextArea area, int size) {
    area.setTabSize(size);
  }

  // use a monospaced font in a text area
  // give a JTextArea fixed-width letters
  // my padded columns do not line up in the output box
  void monospace(JTextArea area, int size) {
    area.setFont(new Font(Font.MONOSPACED, Font.PLAIN, size));
  }

  // make Tab move focus out of a text area
  // restore the default traversal keys on a JTextArea
  // pressing Tab in the notes box indents instead of going to the next field
  void tabTraversal(JTextArea area) {
    area.setFocusTraversalKeys(KeyboardFocusManager.FORWARD_TRAVERSAL_KEYS, null);
    area.setFocusTraversalKeys(KeyboardFocusManager.BACKWARD_TRAVERSAL_KEYS, null);
  }

  // get the selected text
  // read the highlighted part of a JTextComponent
  // which words has the user marked in the editor
  void selectedText(JTextComponent editor) {
    String selected = editor.getSelectedText();
  }

  // select a range of text
  // mark the characters between two offsets in a text component
  // preselect the file name but not its extension in a box
  void selectRange(JTextComponent editor, int start, int end) {
    editor.requestFocusInWindow();
    editor.select(start, end);
  }

  // select all the text in a field
  // mark the entire contents of a JTextComponent
  // do what Ctrl+A does from code
  void selectAll(JTextComponent field) {
    field.selectAll();
  }

  // find the next occurrence in a text area
  // search a JTextArea from the selection and mark the match
  // implement Find Next for my notepad
  void findNext(JTextArea area, String query) {
    int index = area.getText().indexOf(query, area.getSelectionEnd());
    if (index >= 0) {
      area.requestFocusInWindow();
      area.select(index, index + query.length());
    }
  }

  // remove all highlights
  // clear the Highlighter of a text component
  // old search matches stay yellow in the editor
  void clearHighlights(JTextComponent editor) {
    editor.getHighlighter().removeAllHighlights();
  }

  // copy the selection of a text component
  // send the marked text of a JTextArea to the clipboard
  // what should my Edit > Copy item call
  void copySelection(JTextComponent editor) {
    editor.copy();
  }

  // cut the selection of a text component
  // move the marked text of a JTextArea to the clipboard
  // do Ctrl+X in the editor from a toolbar button
  void cutSelection(JTextComponent editor) {
    editor.cut();
  }

  // paste into a text component
  // insert the clipboard contents at the caret of a JTextField
  // trigger Ctrl+V in the editor from code
  void pasteInto(JTextComponent editor) {
    editor.paste();
  }

  // add a cut, copy and paste context menu
  // attach the DefaultEditorKit clipboard actions to a text field
  // right-clicking my input box shows nothing
  void editPopup(JTextComponent field) {
    JPopupMenu menu = new JPopupMenu();
    menu.add(new DefaultEditorKit.CutAction()).setText("Cut");
    menu.add(new DefaultEditorKit.CopyAction()).setText("Copy");
    menu.add(new DefaultEditorKit.PasteAction()).setText("Paste");
    field.setComponentPopupMenu(menu);
  }

  // redo the last undone edit
  // reapply a change with UndoManager
  // what should Ctrl+Y call in my editor
  void redo(UndoManager undoManager) {
    if (undoManager.canRedo()) {
      undoManager.redo();
    }
  }

  // clear the undo history
  // discard all edits in an UndoManager
  // Ctrl+Z after opening a file brings back the previous document
  void clearUndo(UndoManager undoManager) {
    undoManager.discardAllEdits();
  }

  // listen for caret movement
  // add a CaretListener to a text component
  // update the status bar whenever the text cursor moves
  void caretMoves(JTextComponent editor, IntConsumer handler) {
    editor.addCaretListener(event -> handler.accept(event.getDot()));
  }

  // change the caret color
  // recolour the blinking cursor of a text field
  // the text cursor is invisible on my dark background
  void caretColor(JTextComponent field, Color color) {
    field.setCaretColor(color);
  }

  // change the text selection color
  // set the highlight background of a JTextComponent
  // marked words should not be the default blue
  void selectionColor(JTextComponent editor, Color color) {
    editor.setSelectionColor(color);
  }

  // change the text color of a disabled field
  // set the disabled foreground of a JTextField
  // greyed-out inputs are too faint to read
  void disabledColor(JTextComponent field, Color color) {
    field.setDisabledTextColor(color);
  }

  // get the word under the mouse in a text component
  // map a point to a document offset and read the word there
  // which term did the user click in the editor
  void wordAt(JTextComponent editor, Point point) throws Exception {
    int offset = editor.viewToModel2D(point);
    int start = Utilities.getWordStart(editor, offset);
    String word = editor.getText(start, Utilities.getWordEnd(editor, offset) - start);
  }

  // redirect System.out to a text area
  // send console output into a JTextArea
  // see my println messages inside the GUI
  void redirectOut(JTextArea area) {
    System.setOut(new PrintStream(new ByteArrayOutputStream() {
      @Override
      public synchronized void flush() {
        String text = toString(StandardCharsets.UTF_8);
        reset();
        SwingUtilities.invokeLater(() -> area.append(text));
      }
    }, true, StandardCharsets.UTF_8));
  }

  // print the contents of a text area
  // send a JTextComponent to the printer with a dialog
  // add File > Print to my notepad
  void printText(JTextComponent editor) throws Exception {
    boolean printed = editor.print();
  }

  // make the selected text bold in a text pane
  // apply a bold attribute to the JTextPane selection
  // implement the B button of a rich text editor
  void boldSelection(JTextPane pane) {
    SimpleAttributeSet style = new SimpleAttributeSet();
    StyleConstants.setBold(style, true);
    pane.setCharacterAttributes(style, false);
  }

  // color part of the text in a text pane
  // set the foreground of a range in a StyledDocument
  // syntax-highlight one keyword in blue
  void colorRange(JTextPane pane, int start, int length, Color color) {
    SimpleAttributeSet style = new SimpleAttributeSet();
    StyleConstants.setForeground(style, color);
    pane.getStyledDocument().setCharacterAttributes(start, length, style, false);
  }

  // center the text in a text pane
  // set centred paragraph alignment on a JTextPane
  // JTextArea has no way to put each line in the middle
  void centerPane(JTextPane pane) {
    SimpleAttributeSet style = new SimpleAttributeSet();
    StyleConstants.setAlignment(style, StyleConstants.ALIGN_CENTER);
    StyledDocument document = pane.getStyledDocument();
    document.setParagraphAttributes(0, document.getLength(), style, false);
  }

  // insert an image into a text pane
  // embed an icon at the caret of a JTextPane
  // show smileys inline in my chat window
  void paneIcon(JTextPane pane, Icon icon) {
    pane.insertIcon(icon);
  }

  // get the plain text of an editor pane
  // read the Document of a JEditorPane without markup
  // getText gives me HTML tags and I want just the words
  void plainText(JEditorPane pane) throws Exception {
    Document document = pane.getDocument();
    String text = document.getText(0, document.getLength());
  }

  // load a web page into an editor pane
  // point a JEditorPane at a URL
  // show my bundled help.html in the app
  void loadPage(JEditorPane pane, URL url) throws Exception {
    pane.setPage(url);
  }

  // append HTML to an editor pane
  // insert markup at the end of an HTMLDocument
  // add a formatted message to the chat history view
  void appendHtml(JEditorPane pane, String html) throws Exception {
    HTMLDocument document = (HTMLDocument) pane.getDocument();
    ((HTMLEditorKit) pane.getEditorKit()).insertHTML(document, document.getLength(), html, 0, 0, null);
  }

  // set the font of an HTML editor pane
  // make a JEditorPane honour its display properties
  // setFont is ignored when the content type is text/html
  void htmlFont(JEditorPane pane, Font font) {
    pane.putClientProperty(JEditorPane.HONOR_DISPLAY_PROPERTIES, Boolean.TRUE);
    pane.setFont(font);
  }

  // extract the text from an RTF document
  // convert RTF to plain text with RTFEditorKit
  // read a WordPad file without its formatting codes
  void rtfText(InputStream input) throws Exception {
    Document document = new DefaultStyledDocument();
    new javax.swing.text.rtf.RTFEditorKit().read(input, document, 0);
    String text = document.getText(0, document.getLength());
  }

  // get the value of a slider
  // read the current position of a JSlider
  // where has the user dragged the volume knob
  void sliderValue(JSlider slider) {
    int value = slider.getValue();
  }

  // create a vertical slider
  // make an upright JSlider with a range
  // a fader that moves up and down
  void verticalSlider(int min, int max, int value) {
    JSlider slider = new JSlider(SwingConstants.VERTICAL, min, max, value);
  }

  // snap a slider to steps
  // make a JSlider stop only at tick marks
  // allow just multiples of 10 when dragging the knob
  void snapSlider(JSlider slider, int step) {
    slider.setMajorTickSpacing(step);
    slider.setSnapToTicks(true);
  }

  // put custom labels on a slider
  // set the label table of a JSlider
  // show Slow and Fast at the two ends instead of numbers
  void sliderLabels(JSlider slider, String low, String high) {
    Hashtable<Integer, JLabel> labels = new Hashtable<>();
    labels.put(slider.getMinimum(), new JLabel(low));
    labels.put(slider.getMaximum(), new JLabel(high));
    slider.setLabelTable(labels);
    slider.setPaintLabels(true);
  }

  // get the value of a spinner
  // read a JSpinner as an int
  // what quantity is in the up/down box
  void spinnerValue(JSpinner spinner) {
    int value = ((Number) spinner.getValue()).intValue();
  }

  // listen for spinner changes
  // add a ChangeListener to a JSpinner
  // recalculate the total when the up or down arrow is clicked
  void spinnerChanges(JSpinner spinner, Consumer<Object> handler) {
    spinner.addChangeListener(event -> handler.accept(spinner.getValue()));
  }

  // create a spinner from a list of values
  // step through strings with a SpinnerListModel
  // up and down arrows that go through the month names
  void listSpinner(List<String> values) {
    JSpinner spinner = new JSpinner(new SpinnerListModel(values));
  }

  // set the number format of a spinner
  // give a JSpinner a NumberEditor pattern
  // the year shows as 2,024 in my up/down box
  void spinnerFormat(JSpinner spinner, String pattern) {
    spinner.setEditor(new JSpinner.NumberEditor(spinner, pattern));
  }

  // disable typing in a spinner
  // make the text field of a JSpinner read-only
  // values should change only through the arrows
  void spinnerReadOnly(JSpinner spinner) {
    ((JSpinner.DefaultEditor) spinner.getEditor()).getTextField().setEditable(false);
  }

  // create a progress bar
  // make a JProgressBar that counts up to a total
  // a bar showing how many of the files are done
  void createBar(int total) {
    JProgressBar bar = new JProgressBar(0, total);
  }

  // update a progress bar from another thread
  // set the JProgressBar value on the EDT
  // how does my download thread move the bar along
  void updateBar(JProgressBar bar, int value) {
    SwingUtilities.invokeLater(() -> bar.setValue(value));
  }

  // show custom text on a progress bar
  // paint my own string over a JProgressBar
  // display "3 of 10" inside the bar
  void barText(JProgressBar bar, String text) {
    bar.setStringPainted(true);
    bar.setString(text);
  }
}
