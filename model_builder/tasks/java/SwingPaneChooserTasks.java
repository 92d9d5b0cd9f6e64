import java.awt.*;
import java.awt.event.*;
import java.io.*;
import java.util.*;
import javax.swing.*;
import javax.swing.event.*;
import javax.swing.filechooser.*;
import javax.swing.text.*;
import javax.swing.text.html.*;
import javax.swing.text.rtf.*;
import javax.swing.undo.*;

class SwingPaneChooserTasks {
  // count the tabs
  // get the number of pages in a JTabbedPane
  // how many tabs are open
  void tabCount(JTabbedPane tabs) {
    int count = tabs.getTabCount();
  }

  // get the component of the current tab
  // fetch the selected panel of a JTabbedPane
  // which editor is the user looking at in my tabs
  void currentTab(JTabbedPane tabs) {
    Component current = tabs.getSelectedComponent();
  }

  // insert a tab at a position
  // add a page at an index of a JTabbedPane
  // put a new tab before the plus tab
  void insertTab(JTabbedPane tabs, String title, Component content, int index) {
    tabs.insertTab(title, null, content, null, index);
  }

  // close all tabs
  // remove every page from a JTabbedPane
  // empty the tab strip when a project is closed
  void closeTabs(JTabbedPane tabs) {
    tabs.removeAll();
  }

  // set the icon of a tab
  // change the image on a JTabbedPane tab
  // show a warning symbol next to a tab's title
  void tabIcon(JTabbedPane tabs, int index, Icon icon) {
    tabs.setIconAt(index, icon);
  }

  // set the tooltip of a tab
  // add hover text to one JTabbedPane tab
  // show the full file path when pointing at a tab
  void tabTooltip(JTabbedPane tabs, int index, String text) {
    tabs.setToolTipTextAt(index, text);
  }

  // change the colors of a tab
  // set the background and text color of one JTabbedPane tab
  // highlight the tab that has unread messages
  void tabColors(JTabbedPane tabs, int index, Color background, Color foreground) {
    tabs.setBackgroundAt(index, background);
    tabs.setForegroundAt(index, foreground);
  }

  // replace the content of a tab
  // swap the component at an index of a JTabbedPane
  // load a tab's real panel in place of its placeholder
  void tabContent(JTabbedPane tabs, int index, Component content) {
    tabs.setComponentAt(index, content);
  }

  // find the tab that holds a panel
  // get the index of a component in a JTabbedPane
  // is this editor already open in a tab, and where
  void tabOf(JTabbedPane tabs, Component content) {
    int index = tabs.indexOfComponent(content);
  }

  // find the tab under the mouse
  // get the JTabbedPane index at a click position
  // which tab was right-clicked
  void tabAt(JTabbedPane tabs, MouseEvent event) {
    int index = tabs.indexAtLocation(event.getX(), event.getY());
  }

  // find the tab of a custom header
  // get the JTabbedPane index of a tab component
  // my close button removes the wrong tab after others were closed
  void tabOfHeader(JTabbedPane tabs, Component header) {
    int index = tabs.indexOfTabComponent(header);
  }

  // give a tab a keyboard shortcut
  // set the mnemonic of a JTabbedPane tab
  // switch to the first tab with Alt+1
  void tabMnemonic(JTabbedPane tabs, int index, int keyCode) {
    tabs.setMnemonicAt(index, keyCode);
  }

  // scroll a scroll pane to the left edge
  // reset the horizontal scroll bar of a JScrollPane
  // my wide content starts scrolled to the right
  void scrollLeft(JScrollPane scrollPane) {
    scrollPane.getHorizontalScrollBar().setValue(0);
  }

  // add a row header to a scroll pane
  // pin a component to the left side of a JScrollPane
  // show a line number gutter that scrolls with the text
  void rowHeader(JScrollPane scrollPane, Component header) {
    scrollPane.setRowHeaderView(header);
  }

  // add a fixed header to a scroll pane
  // set the column header view of a JScrollPane
  // keep a ruler visible at the top while scrolling
  void columnHeader(JScrollPane scrollPane, Component header) {
    scrollPane.setColumnHeaderView(header);
  }

  // put a component in the corner of a scroll pane
  // fill the upper right corner of a JScrollPane
  // there is an empty square above my table's scroll bar
  void corner(JScrollPane scrollPane, Component corner) {
    scrollPane.setCorner(ScrollPaneConstants.UPPER_RIGHT_CORNER, corner);
  }

  // disable mouse wheel scrolling
  // make a JScrollPane ignore the wheel
  // the view scrolls when I use the wheel to zoom
  void noWheel(JScrollPane scrollPane) {
    scrollPane.setWheelScrollingEnabled(false);
  }

  // put the scroll bar on the left
  // flip the orientation of a JScrollPane
  // move the vertical scrollbar to the other side
  void barLeft(JScrollPane scrollPane) {
    scrollPane.setComponentOrientation(ComponentOrientation.RIGHT_TO_LEFT);
  }

  // create a standalone scroll bar
  // make a horizontal JScrollBar with a range
  // I need a scrollbar without a scroll pane
  void scrollBar(int visibleAmount, int max) {
    JScrollBar scrollBar = new JScrollBar(JScrollBar.HORIZONTAL, 0, visibleAmount, 0, max);
  }

  // set the page step of a scroll bar
  // change the block increment of a JScrollBar
  // clicking the track jumps too far
  void blockIncrement(JScrollBar scrollBar, int pixels) {
    scrollBar.setBlockIncrement(pixels);
  }

  // get the divider position of a split pane
  // read the divider location of a JSplitPane
  // remember how wide the user made the sidebar
  void divider(JSplitPane splitPane) {
    int location = splitPane.getDividerLocation();
  }

  // change the divider thickness of a split pane
  // set the divider size of a JSplitPane
  // make the bar between two panels thinner
  void dividerSize(JSplitPane splitPane, int pixels) {
    splitPane.setDividerSize(pixels);
  }

  // set the two sides of a split pane
  // assign the left and right components of a JSplitPane
  // put a tree on one side of the divider and details on the other
  void splitSides(JSplitPane splitPane, Component left, Component right) {
    splitPane.setLeftComponent(left);
    splitPane.setRightComponent(right);
  }

  // split a pane into top and bottom
  // make a JSplitPane vertical with an upper and lower component
  // show the console under the editor with a draggable bar
  void splitVertical(JSplitPane splitPane, Component top, Component bottom) {
    splitPane.setOrientation(JSplitPane.VERTICAL_SPLIT);
    splitPane.setTopComponent(top);
    splitPane.setBottomComponent(bottom);
  }

  // lock the divider of a split pane
  // disable dragging in a JSplitPane
  // users should not be able to resize the two halves
  void splitLock(JSplitPane splitPane) {
    splitPane.setEnabled(false);
  }

  // resize split pane contents while dragging
  // turn on continuous layout in a JSplitPane
  // the panels only update when I let go of the divider
  void splitContinuous(JSplitPane splitPane) {
    splitPane.setContinuousLayout(true);
  }

  // reset the divider of a split pane
  // size both halves of a JSplitPane to their preferred sizes
  // move the splitter back to where the contents fit
  void splitReset(JSplitPane splitPane) {
    splitPane.resetToPreferredSizes();
  }

  // clear a menu
  // remove all items from a JMenu
  // empty the recent files list before rebuilding it
  void clearMenu(JMenu menu) {
    menu.removeAll();
  }

  // remove a menu item
  // delete one JMenuItem from a JMenu
  // take a command out of the File menu at runtime
  void removeItem(JMenu menu, JMenuItem item) {
    menu.remove(item);
  }

  // insert a menu item at a position
  // add a JMenuItem at an index of a JMenu
  // put the newest entry at the top of the menu
  void insertItem(JMenu menu, JMenuItem item, int index) {
    menu.insert(item, index);
  }

  // find a menu item by its text
  // loop over the items of a JMenu
  // get hold of the "Save" entry in a menu
  void findItem(JMenu menu, String text) {
    JMenuItem match = null;
    for (int i = 0; i < menu.getItemCount() && match == null; i++) {
      JMenuItem item = menu.getItem(i);
      if (item != null && text.equals(item.getText())) {
        match = item;
      }
    }
  }

  // open a menu programmatically
  // click a JMenu from code
  // drop down the File menu without the mouse
  void openMenu(JMenu menu) {
    menu.doClick(0);
  }

  // disable all menus in a menu bar
  // loop over the menus of a JMenuBar
  // grey out File, Edit and Help until the user logs in
  void disableMenus(JMenuBar menuBar) {
    for (int i = 0; i < menuBar.getMenuCount(); i++) {
      JMenu menu = menuBar.getMenu(i);
      if (menu != null) {
        menu.setEnabled(false);
      }
    }
  }

  // disable a menu item
  // grey out a JMenuItem
  // Save should not be clickable when nothing has changed
  void disableItem(JMenuItem item) {
    item.setEnabled(false);
  }

  // add a separator to a popup menu
  // draw a dividing line in a JPopupMenu
  // group the entries of my right-click menu
  void popupSeparator(JPopupMenu popup) {
    popup.addSeparator();
  }

  // close a popup menu
  // hide a JPopupMenu from code
  // my context menu stays on the screen
  void closePopup(JPopupMenu popup) {
    popup.setVisible(false);
  }

  // find the component that opened a popup menu
  // get the invoker of a JPopupMenu
  // which widget was right-clicked for my shared context menu
  void invoker(JPopupMenu popup) {
    Component invoker = popup.getInvoker();
  }

  // listen for a popup menu opening or closing
  // add a PopupMenuListener to a JPopupMenu
  // update the context menu entries just before they show
  void popupListener(JPopupMenu popup, PopupMenuListener listener) {
    popup.addPopupMenuListener(listener);
  }

  // add a separator to a toolbar
  // put a gap between JToolBar buttons
  // split my toolbar icons into groups
  void toolbarSeparator(JToolBar toolBar) {
    toolBar.addSeparator();
  }

  // make a toolbar vertical
  // change the orientation of a JToolBar
  // stack tool buttons down the side like a palette
  void toolbarVertical(JToolBar toolBar) {
    toolBar.setOrientation(SwingConstants.VERTICAL);
  }

  // show toolbar button borders only on hover
  // turn on rollover for a JToolBar
  // toolbar icons should look flat until pointed at
  void toolbarRollover(JToolBar toolBar) {
    toolBar.setRollover(true);
  }

  // close an internal frame
  // shut a JInternalFrame from code
  // get rid of an MDI child window
  void closeInternal(JInternalFrame frame) throws Exception {
    frame.setClosed(true);
  }

  // activate an internal frame
  // bring a JInternalFrame to the front and select it
  // my new MDI child opens behind the others
  void activateInternal(JInternalFrame frame) throws Exception {
    frame.moveToFront();
    frame.setSelected(true);
  }

  // minimize an internal frame
  // iconify a JInternalFrame
  // shrink an MDI child to the bottom of the desktop pane
  void iconifyInternal(JInternalFrame frame) throws Exception {
    frame.setIcon(true);
  }

  // add title bar buttons to an internal frame
  // make a JInternalFrame closable, maximizable and iconifiable
  // my MDI child window has no close button
  void internalButtons(JInternalFrame frame) {
    frame.setClosable(true);
    frame.setMaximizable(true);
    frame.setIconifiable(true);
  }

  // run code when an internal frame closes
  // add an InternalFrameListener to a JInternalFrame
  // WindowListener does not work for MDI child windows
  void internalClosed(JInternalFrame frame, Runnable action) {
    frame.addInternalFrameListener(new InternalFrameAdapter() {
      @Override
      public void internalFrameClosed(InternalFrameEvent event) {
        action.run();
      }
    });
  }

  // set the title of an internal frame
  // change the caption of a JInternalFrame
  // show the document name on an MDI child
  void internalTitle(JInternalFrame frame, String title) {
    frame.setTitle(title);
  }

  // show a message inside a desktop pane
  // display an internal message dialog with JOptionPane
  // keep an alert within my MDI window
  void internalMessage(JDesktopPane desktop, String message) {
    JOptionPane.showInternalMessageDialog(desktop, message);
  }

  // get the button chosen in a JOptionPane
  // read the value of an option pane after its dialog closes
  // what did the user click in a dialog made with createDialog
  void optionValue(JOptionPane pane) {
    Object choice = pane.getValue();
  }

  // update the message of an open JOptionPane
  // change the text of an existing option pane
  // show a countdown inside a message box
  void optionMessage(JOptionPane pane, String message) {
    pane.setMessage(message);
  }

  // remove the buttons from a JOptionPane
  // give an option pane an empty set of options
  // show a message box without OK
  void optionNoButtons(JOptionPane pane) {
    pane.setOptions(new Object[0]);
  }

  // get the Frame for a component
  // find a dialog's parent Frame with JOptionPane
  // the JDialog constructor wants a Frame but I only have a panel
  void frameFor(Component component) {
    Frame frame = JOptionPane.getFrameForComponent(component);
  }

  // get all files selected in a chooser
  // read the multiple selection of a JFileChooser
  // getSelectedFile returns only the first of the picked files
  void selectedFiles(JFileChooser chooser) {
    File[] files = chooser.getSelectedFiles();
  }

  // ask where to save with an existing chooser
  // show a configured JFileChooser in save mode
  // get the target file, or null if the user cancels Save As
  void saveWith(JFileChooser chooser, Component parent) {
    File target = chooser.showSaveDialog(parent) == JFileChooser.APPROVE_OPTION ? chooser.getSelectedFile() : null;
  }

  // get the file type chosen in a chooser
  // read the selected FileFilter of a JFileChooser
  // did the user pick PNG or JPEG in the format dropdown
  void chosenFilter(JFileChooser chooser) {
    javax.swing.filechooser.FileFilter filter = chooser.getFileFilter();
  }

  // clear the filters of a file chooser
  // reset the choosable file types of a JFileChooser
  // old extensions pile up when I reuse the dialog
  void resetFilters(JFileChooser chooser) {
    chooser.resetChoosableFileFilters();
  }

  // rename the Open button of a file chooser
  // set the approve button text of a JFileChooser
  // the file dialog should say Import
  void approveText(JFileChooser chooser, String text) {
    chooser.setApproveButtonText(text);
  }

  // hide the buttons of an embedded file chooser
  // remove Open and Cancel from a JFileChooser
  // use a file browser as a plain panel in my window
  void noChooserButtons(JFileChooser chooser) {
    chooser.setControlButtonsAreShown(false);
  }

  // refresh the listing of a file chooser
  // rescan the current directory of a JFileChooser
  // a newly created file does not show in the open dialog
  void rescan(JFileChooser chooser) {
    chooser.rescanCurrentDirectory();
  }

  // close a file chooser from code
  // cancel the selection of a JFileChooser
  // dismiss the open dialog after a timeout
  void cancelChooser(JFileChooser chooser) {
    chooser.cancelSelection();
  }

  // get the extensions of a file filter
  // read the suffixes of a FileNameExtensionFilter
  // which endings belong to the chosen file type
  void filterExtensions(FileNameExtensionFilter filter) {
    String[] extensions = filter.getExtensions();
  }

  // get the Windows desktop folder
  // ask FileSystemView for the home directory
  // where is the user's Desktop on Windows
  void desktopFolder() {
    File folder = FileSystemView.getFileSystemView().getHomeDirectory();
  }

  // get the system description of a file type
  // read the type shown by Windows Explorer with FileSystemView
  // is this root a "Local Disk" or a "USB Drive"
  void typeDescription(File file) {
    String description = FileSystemView.getFileSystemView().getSystemTypeDescription(file);
  }

  // embed a color picker in a panel
  // create a JColorChooser with an initial color
  // choose colors without a popup dialog
  void embedColor(JPanel panel, Color color) {
    JColorChooser chooser = new JColorChooser(color);
    panel.add(chooser);
  }

  // remove the preview from a color chooser
  // replace the preview panel of a JColorChooser with an empty one
  // hide the sample text under the color picker
  void noPreview(JColorChooser chooser) {
    chooser.setPreviewPanel(new JPanel());
  }

  // create a rich text editor
  // make a scrollable JTextPane
  // JTextArea cannot mix fonts and colors
  void textPane() {
    JTextPane textPane = new JTextPane();
    JScrollPane scrollPane = new JScrollPane(textPane);
  }

  // embed a component in a text pane
  // insert a button at the caret of a JTextPane
  // put a clickable widget in the middle of the text
  void insertComponent(JTextPane textPane, Component component) {
    textPane.insertComponent(component);
  }

  // define a named text style
  // add a colored Style to a JTextPane
  // create an "error" format that I can reuse in my console
  void namedStyle(JTextPane textPane, String name, Color color) {
    Style style = textPane.addStyle(name, null);
    StyleConstants.setForeground(style, color);
  }

  // append text with a named style
  // look up a Style of a StyledDocument and insert text with it
  // write a line in my predefined "error" format
  void appendStyled(StyledDocument document, String text, String styleName) throws Exception {
    document.insertString(document.getLength(), text, document.getStyle(styleName));
  }

  // check if the text at the caret is bold
  // read the input attributes of a JTextPane
  // keep my Bold toolbar button in sync with the cursor
  void caretBold(JTextPane textPane) {
    boolean bold = StyleConstants.isBold(textPane.getInputAttributes());
  }

  // get the color of a character in a styled document
  // read the foreground at an offset of a StyledDocument
  // what color is the word at this position in my text pane
  void charColor(StyledDocument document, int offset) {
    Color color = StyleConstants.getForeground(document.getCharacterElement(offset).getAttributes());
  }

  // set the line spacing of a text pane
  // change the paragraph spacing in a JTextPane
  // the lines of my rich text are too close together
  void lineSpacing(JTextPane textPane, float spacing) {
    SimpleAttributeSet attributes = new SimpleAttributeSet();
    StyleConstants.setLineSpacing(attributes, spacing);
    StyledDocument document = textPane.getStyledDocument();
    document.setParagraphAttributes(0, document.getLength(), attributes, false);
  }

  // indent a paragraph in a text pane
  // set the left indent of the current JTextPane paragraph
  // shift a quoted block of rich text to the right
  void indent(JTextPane textPane, float points) {
    SimpleAttributeSet attributes = new SimpleAttributeSet();
    StyleConstants.setLeftIndent(attributes, points);
    textPane.setParagraphAttributes(attributes, false);
  }

  // make styled text italic
  // set italics on an attribute set with StyleConstants
  // slant some words in a JTextPane
  void italic(MutableAttributeSet attributes) {
    StyleConstants.setItalic(attributes, true);
  }

  // underline styled text
  // set underline on an attribute set with StyleConstants
  // draw a line under some words in a JTextPane
  void underline(MutableAttributeSet attributes) {
    StyleConstants.setUnderline(attributes, true);
  }

  // strike through styled text
  // set strikethrough on an attribute set with StyleConstants
  // cross out deleted words in a JTextPane
  void strike(MutableAttributeSet attributes) {
    StyleConstants.setStrikeThrough(attributes, true);
  }

  // set the font of styled text
  // choose a font family and size with StyleConstants
  // write part of a JTextPane in 18 point Arial
  void styledFont(MutableAttributeSet attributes, String family, int size) {
    StyleConstants.setFontFamily(attributes, family);
    StyleConstants.setFontSize(attributes, size);
  }

  // set the background of styled text
  // give an attribute set a background color with StyleConstants
  // a yellow marker effect behind words in a JTextPane
  void styledBackground(MutableAttributeSet attributes, Color color) {
    StyleConstants.setBackground(attributes, color);
  }

  // make styled text superscript
  // raise characters above the baseline with StyleConstants
  // show the 2 of x squared in a JTextPane
  void superscript(MutableAttributeSet attributes) {
    StyleConstants.setSuperscript(attributes, true);
  }

  // set HTML on an existing editor pane
  // switch a JEditorPane to text/html and fill it
  // my pane shows raw tags instead of formatted text
  void editorHtml(JEditorPane pane, String html) {
    pane.setContentType("text/html");
    pane.setText(html);
  }

  // get the HTML source of an editor pane
  // read the markup out of a JEditorPane
  // save what the user wrote in my HTML editor with its tags
  void editorSource(JEditorPane pane) {
    String html = pane.getText();
  }

  // jump to an anchor in an editor pane
  // scroll a JEditorPane to a named reference
  // links like #section2 do nothing in my help viewer
  void anchor(JEditorPane pane, String anchor) {
    pane.scrollToReference(anchor);
  }

  // add a CSS rule to Swing HTML
  // extend the StyleSheet of an HTMLDocument
  // change the link color in my JEditorPane
  void cssRule(HTMLDocument document, String rule) {
    document.getStyleSheet().addRule(rule);
  }

  // get the href of a clicked link
  // read the description of a HyperlinkEvent
  // getURL returns null for my custom links
  void href(HyperlinkEvent event) {
    String href = event.getDescription();
  }

  // save a styled document as RTF
  // write rich text with RTFEditorKit
  // export my JTextPane with its formatting for Word
  void saveRtf(StyledDocument document, File file) throws Exception {
    try (OutputStream out = new FileOutputStream(file)) {
      new RTFEditorKit().write(out, document, 0, document.getLength());
    }
  }

  // delete a range of text from a Swing document
  // remove characters at an offset of a text Document
  // erase part of a JTextPane without losing the styles
  void removeRange(Document document, int offset, int length) throws Exception {
    document.remove(offset, length);
  }

  // set text without firing the document listener
  // remove a DocumentListener while updating a field
  // two fields that update each other loop forever
  void silentText(JTextComponent field, DocumentListener listener, String text) {
    field.getDocument().removeDocumentListener(listener);
    field.setText(text);
    field.getDocument().addDocumentListener(listener);
  }

  // find which field a DocumentEvent came from
  // read a property stored on a Swing text Document
  // one DocumentListener serves several fields tagged with an owner key
  void documentOwner(DocumentEvent event, String key) {
    Object owner = event.getDocument().getProperty(key);
  }

  // store a property on a text document
  // tag a Swing Document with a key and value
  // remember which file or field an editor's model belongs to
  void documentProperty(Document document, String key, Object value) {
    document.putProperty(key, value);
  }

  // get the line of an offset in a text pane
  // use the root element of a Document to find a line index
  // JTextPane has no getLineOfOffset
  void lineOfOffset(Document document, int offset) {
    int line = document.getDefaultRootElement().getElementIndex(offset);
  }

  // track a text position across edits
  // create a Position in a Swing Document
  // my bookmark offset is wrong after text is inserted before it
  void position(Document document, int offset) throws Exception {
    Position position = document.createPosition(offset);
  }

  // show the same text in two editors
  // share one Document between text components
  // mirror a text area in a split view
  void shareDocument(JTextComponent source, JTextComponent target) {
    target.setDocument(source.getDocument());
  }

  // get the start of the text selection
  // read the selection offset of a JTextComponent
  // at which index does the highlighted text begin
  void selectionStart(JTextComponent textComponent) {
    int start = textComponent.getSelectionStart();
  }

  // extend the text selection to a position
  // move the caret of a JTextComponent while selecting
  // highlight from the cursor to an offset, as for autocomplete
  void extendSelection(JTextComponent textComponent, int offset) {
    textComponent.moveCaretPosition(offset);
  }

  // get the pixel position of the caret
  // convert a JTextComponent offset to view coordinates
  // where should my autocomplete popup appear
  void caretPixels(JTextComponent textComponent) throws Exception {
    Rectangle bounds = textComponent.modelToView2D(textComponent.getCaretPosition()).getBounds();
  }

  // check if a text field is editable
  // test whether a JTextComponent is read-only
  // can the user type in this box
  void editable(JTextComponent textComponent) {
    boolean editable = textComponent.isEditable();
  }

  // change the font color of selected text
  // set the selected text color of a JTextComponent
  // highlighted words are unreadable in my dark theme
  void selectedTextColor(JTextComponent textComponent, Color color) {
    textComponent.setSelectedTextColor(color);
  }

  // stop the caret from blinking
  // set the blink rate of a DefaultCaret to zero
  // I want a steady text cursor
  void noBlink(DefaultCaret caret) {
    caret.setBlinkRate(0);
  }

  // keep the text selection visible without focus
  // force a DefaultCaret to show its selection
  // the found word is not highlighted while my search dialog is active
  void selectionVisible(DefaultCaret caret) {
    caret.setSelectionVisible(true);
  }

  // remove one highlight
  // delete a single tag from a Highlighter
  // unmark the previous search hit but keep the others
  void removeHighlight(Highlighter highlighter, Object tag) {
    highlighter.removeHighlight(tag);
  }

  // get the start and end of a wrapped row
  // find the visual line around an offset with Swing text Utilities
  // which characters are on this displayed line when word wrap is on
  void visualRow(JTextComponent textComponent, int offset) throws Exception {
    int start = Utilities.getRowStart(textComponent, offset);
    int end = Utilities.getRowEnd(textComponent, offset);
  }

  // set the rows and columns of a text area
  // size a JTextArea in lines and characters
  // make the comment box five lines tall and forty wide
  void areaSize(JTextArea area, int rows, int columns) {
    area.setRows(rows);
    area.setColumns(columns);
  }

  // toggle word wrap
  // switch line wrapping of a JTextArea on or off
  // implement Notepad's Word Wrap menu item
  void toggleWrap(JTextArea area) {
    area.setLineWrap(!area.getLineWrap());
  }

  // change the font of a text field
  // set the typeface of a JTextField
  // the text in my input box is too small
  void fieldFont(JTextField field, Font font) {
    field.setFont(font);
  }

  // trigger a text field's Enter action
  // fire the ActionEvent of a JTextField from code
  // make the search button act like pressing Enter in the box
  void postAction(JTextField field) {
    field.postActionEvent();
  }

  // clear a password field
  // empty a JPasswordField
  // wipe the typed password after a failed login
  void clearPassword(JPasswordField field) {
    field.setText("");
  }

  // keep invalid text in a formatted field
  // change the focus lost behavior of a JFormattedTextField
  // my input reverts to the old value when I tab away
  void keepInvalid(JFormattedTextField field) {
    field.setFocusLostBehavior(JFormattedTextField.COMMIT);
  }

  // check if a formatted field is valid
  // test the current edit of a JFormattedTextField
  // does what the user typed match the mask
  void editValid(JFormattedTextField field) {
    boolean valid = field.isEditValid();
  }

  // change the mask of a formatted field
  // set a new formatter factory on a JFormattedTextField
  // switch the phone number pattern when the country changes
  void changeMask(JFormattedTextField field, String mask) throws Exception {
    field.setFormatterFactory(new DefaultFormatterFactory(new MaskFormatter(mask)));
  }

  // set the number of undo steps
  // change the limit of an UndoManager
  // I can only undo the last 100 edits
  void undoLimit(UndoManager manager, int limit) {
    manager.setLimit(limit);
  }

  // record a custom undoable action
  // add an UndoableEdit to an UndoManager
  // make moving a shape in my drawing program undoable
  void addEdit(UndoManager manager, UndoableEdit edit) {
    manager.addEdit(edit);
  }

  // show what will be undone in the menu
  // label a menu item with the UndoManager's presentation name
  // the Edit menu should say "Undo deletion"
  void undoName(UndoManager manager, JMenuItem item) {
    item.setText(manager.getUndoPresentationName());
  }
}
