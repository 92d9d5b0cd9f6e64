import java.awt.*;
import java.awt.event.*;
import java.util.*;
import java.util.List;
import java.util.concurrent.*;
import javax.swing.*;
import javax.swing.Timer;
import javax.swing.border.*;
import javax.swing.event.*;

class SwingWidgetSettingTasks {
  // get the border of a component
  // read the current Border of a JComponent
  // save a field's outline so that I can put it back later
  void border(JComponent component) {
    Border border = component.getBorder();
  }

  // read data attached to a Swing component
  // get a client property of a JComponent
  // retrieve the id that I stored on a button
  void clientProperty(JComponent component, String key) {
    Object value = component.getClientProperty(key);
  }

  // set the minimum size of a Swing component
  // stop a JComponent from shrinking below a width and height
  // my text field collapses in GridBagLayout
  void minimumSize(JComponent component, int width, int height) {
    component.setMinimumSize(new Dimension(width, height));
  }

  // align a component to the top in a horizontal box
  // set the vertical alignment of a JComponent for BoxLayout
  // panels in a row are centered vertically instead of starting at the top
  void alignTop(JComponent component) {
    component.setAlignmentY(Component.TOP_ALIGNMENT);
  }

  // get the visible area of a scrolled component
  // read the visible rectangle of a JComponent
  // which part of my big panel can the user see right now
  void visibleRect(JComponent component) {
    Rectangle visible = component.getVisibleRect();
  }

  // repaint a component immediately
  // paint a JComponent synchronously on the event thread
  // my label only updates after the loop finishes
  void paintNow(JComponent component) {
    component.paintImmediately(0, 0, component.getWidth(), component.getHeight());
  }

  // repaint only part of a component
  // redraw one dirty rectangle of a JComponent
  // repainting the whole panel for a small change is slow
  void repaintPart(JComponent component, Rectangle area) {
    component.repaint(area);
  }

  // enable double buffering on a panel
  // make a JComponent paint through an offscreen buffer
  // my custom Swing drawing flickers
  void doubleBuffer(JComponent component) {
    component.setDoubleBuffered(true);
  }

  // set a drag and drop handler on a component
  // install a TransferHandler on a JComponent
  // control what happens when something is dropped on my panel
  void transferHandler(JComponent component, TransferHandler handler) {
    component.setTransferHandler(handler);
  }

  // disable copy and paste in a text field
  // remove the TransferHandler of a JComponent
  // users must retype their email instead of pasting it
  void noPaste(JComponent component) {
    component.setTransferHandler(null);
  }

  // get the tooltip of a component
  // read the hover text of a JComponent
  // what hint does this button show
  void tooltip(JComponent component) {
    String tooltip = component.getToolTipText();
  }

  // get the root pane of a component
  // find the JRootPane above a JComponent
  // reach the window's default button from inside a panel
  void rootPane(JComponent component) {
    JRootPane rootPane = component.getRootPane();
  }

  // get the top-level container of a component
  // find the outermost ancestor of a JComponent
  // climb from a nested panel all the way up to its frame
  void topLevel(JComponent component) {
    Container top = component.getTopLevelAncestor();
  }

  // use the parent's context menu on a child
  // let a JComponent inherit the popup menu
  // right click works on the panel but not on its children
  void inheritPopup(JComponent component) {
    component.setInheritsPopupMenu(true);
  }

  // let a cancel button skip input validation
  // stop a JComponent from triggering the InputVerifier
  // I cannot press Cancel while a field is invalid
  void skipVerifier(JComponent component) {
    component.setVerifyInputWhenFocusTarget(false);
  }

  // scroll automatically while dragging
  // turn on autoscrolls for a JComponent
  // keep getting drag events when the mouse is held outside the viewport
  void autoscroll(JComponent component) {
    component.setAutoscrolls(true);
  }

  // set the language of Swing dialogs
  // change the default Locale of every new JComponent
  // the file chooser and option panes should be in German
  void swingLocale(Locale locale) {
    JComponent.setDefaultLocale(locale);
  }

  // listen for a component being added to a window
  // register an AncestorListener on a JComponent
  // know when my panel's parent is shown, hidden or moved
  void ancestorListener(JComponent component, AncestorListener listener) {
    component.addAncestorListener(listener);
  }

  // list the key bindings of a component
  // get all keystrokes in an InputMap and its parents
  // which shortcuts does a JTable already define
  void allKeys(InputMap inputMap) {
    KeyStroke[] keys = inputMap.allKeys();
  }

  // find the action bound to a key
  // look up a KeyStroke in an InputMap
  // what does Ctrl+A do in this component
  void boundAction(InputMap inputMap, KeyStroke key) {
    Object actionName = inputMap.get(key);
  }

  // unbind a keyboard shortcut that I added
  // delete a KeyStroke from an InputMap
  // take my own hotkey off a component again
  void unbind(InputMap inputMap, KeyStroke key) {
    inputMap.remove(key);
  }

  // get a built-in action by name
  // look up an Action in an ActionMap
  // reuse a component's own "selectAll" command in my menu
  void actionByName(ActionMap actionMap, String name) {
    Action action = actionMap.get(name);
  }

  // convert a key event to a KeyStroke
  // get the KeyStroke for a KeyEvent
  // record the shortcut that the user just pressed
  void strokeOf(KeyEvent event) {
    KeyStroke stroke = KeyStroke.getKeyStrokeForEvent(event);
  }

  // attach an Action to a button
  // make an existing button use a Swing Action
  // share one command between a toolbar button and a menu item
  void buttonAction(AbstractButton button, Action action) {
    button.setAction(action);
  }

  // get the icon of a button
  // read which Icon a JButton displays
  // what picture is on this tile of my memory game
  void buttonIcon(AbstractButton button) {
    Icon icon = button.getIcon();
  }

  // change a button's icon while pressed
  // set the pressed Icon of a JButton
  // show a different picture when the mouse is held down on a button
  void pressedIcon(AbstractButton button, Icon icon) {
    button.setPressedIcon(icon);
  }

  // use custom icons for a checkbox
  // set the normal and selected Icon of a toggle button
  // switch between an on and an off picture when clicked
  void selectedIcon(AbstractButton button, Icon offIcon, Icon onIcon) {
    button.setIcon(offIcon);
    button.setSelectedIcon(onIcon);
  }

  // keep a disabled button's icon in color
  // set the disabled Icon of a JButton
  // the picture turns grey when I disable the button
  void disabledIcon(AbstractButton button) {
    button.setDisabledIcon(button.getIcon());
  }

  // left-align the text of a button
  // set the horizontal alignment of a JButton
  // my sidebar buttons have centered captions
  void buttonLeft(AbstractButton button) {
    button.setHorizontalAlignment(SwingConstants.LEFT);
  }

  // turn off a button's hover effect
  // disable rollover on a JButton
  // the button highlights when the mouse passes over it
  void noRollover(AbstractButton button) {
    button.setRolloverEnabled(false);
  }

  // check if a button is being held down
  // read the pressed state from a JButton's model
  // is the user still pressing the button
  void held(AbstractButton button) {
    boolean pressed = button.getModel().isPressed();
  }

  // ignore double clicks on a button
  // set the multi-click threshold of a JButton
  // clicking twice quickly submits my form two times
  void debounce(AbstractButton button, long millis) {
    button.setMultiClickThreshhold(millis);
  }

  // show only the icon of an Action on a button
  // hide the action text of a JButton
  // my icon button also displays the Action's name
  void hideActionText(AbstractButton button) {
    button.setHideActionText(true);
  }

  // listen for a button's hover and press state
  // add a ChangeListener to a JButton
  // react when a button is armed or rolled over, not only clicked
  void buttonState(AbstractButton button, Runnable action) {
    button.addChangeListener(event -> action.run());
  }

  // tick a checkbox without firing its listener
  // remove an ItemListener while changing a JCheckBox
  // setSelected triggers my itemStateChanged handler
  void silentTick(AbstractButton checkBox, ItemListener listener, boolean selected) {
    checkBox.removeItemListener(listener);
    checkBox.setSelected(selected);
    checkBox.addItemListener(listener);
  }

  // choose which letter of a button is underlined
  // set the displayed mnemonic index of a JButton
  // underline the second A in "Save As"
  void mnemonicIndex(AbstractButton button, int index) {
    button.setDisplayedMnemonicIndex(index);
  }

  // disable all radio buttons in a group
  // loop over the buttons of a ButtonGroup
  // grey out every option once the question is answered
  void disableGroup(ButtonGroup group) {
    for (AbstractButton button : Collections.list(group.getElements())) {
      button.setEnabled(false);
    }
  }

  // remove a radio button from its group
  // take a button out of a ButtonGroup
  // one option should no longer exclude the others
  void ungroup(ButtonGroup group, AbstractButton button) {
    group.remove(button);
  }

  // count the radio buttons in a group
  // get the size of a ButtonGroup
  // how many exclusive options are there
  void groupSize(ButtonGroup group) {
    int count = group.getButtonCount();
  }

  // get the text of a label
  // read what a JLabel displays
  // put a caption's current contents in a string
  void labelText(JLabel label) {
    String text = label.getText();
  }

  // get the image shown in a label
  // read the Icon of a JLabel
  // retrieve the picture that I put on a label earlier
  void labelIcon(JLabel label) {
    Icon icon = label.getIcon();
  }

  // put a label's text below its image
  // position the caption of a JLabel under the icon
  // show a thumbnail with its name underneath
  void labelBelow(JLabel label) {
    label.setHorizontalTextPosition(SwingConstants.CENTER);
    label.setVerticalTextPosition(SwingConstants.BOTTOM);
  }

  // put a label's icon on the right
  // show the text of a JLabel before its image
  // the arrow picture should come after the caption
  void iconRight(JLabel label) {
    label.setHorizontalTextPosition(SwingConstants.LEFT);
  }

  // add space between a label's icon and text
  // set the icon text gap of a JLabel
  // the picture is too close to the caption
  void labelGap(JLabel label, int gap) {
    label.setIconTextGap(gap);
  }

  // get the size of an ImageIcon
  // read the width and height of an icon
  // how many pixels big is my ImageIcon
  void iconSize(ImageIcon icon) {
    int width = icon.getIconWidth();
    int height = icon.getIconHeight();
  }

  // draw an ImageIcon
  // paint an icon at x and y with Graphics
  // render an ImageIcon inside paintComponent
  void paintIcon(ImageIcon icon, Component component, Graphics graphics, int x, int y) {
    icon.paintIcon(component, graphics, x, y);
  }

  // check if an ImageIcon loaded
  // test the load status of an ImageIcon
  // my icon is blank and no exception was thrown
  void iconLoaded(ImageIcon icon) {
    boolean loaded = icon.getImageLoadStatus() == MediaTracker.COMPLETE;
  }

  // replace the image of an ImageIcon
  // update an ImageIcon with a new picture
  // reuse one icon object for every video frame
  void iconImage(ImageIcon icon, Image image) {
    icon.setImage(image);
  }

  // create a vertical box
  // make a Box that lays out its children top to bottom
  // a column container without setting up BoxLayout myself
  void verticalBox() {
    Box column = Box.createVerticalBox();
  }

  // add horizontal space between components
  // insert a horizontal strut from Box
  // leave 10 pixels between two buttons in a row
  void strut(Container container, int width) {
    container.add(Box.createHorizontalStrut(width));
  }

  // add a fixed-size spacer
  // insert an invisible rigid area in a BoxLayout
  // I need an empty block of exact width and height between widgets
  void rigidArea(Container container, int width, int height) {
    container.add(Box.createRigidArea(new Dimension(width, height)));
  }

  // push a component to the bottom of a BoxLayout
  // add vertical glue before a component
  // the logout button should sit at the foot of the sidebar
  void glue(Container container, Component component) {
    container.add(Box.createVerticalGlue());
    container.add(component);
  }

  // make buttons the same width in a GroupLayout
  // link the sizes of two components in GroupLayout
  // OK and Cancel should be equally wide
  void linkSize(GroupLayout layout, Component first, Component second) {
    layout.linkSize(SwingConstants.HORIZONTAL, first, second);
  }

  // replace a component in a GroupLayout
  // swap one widget for another in GroupLayout
  // exchange a placeholder in a NetBeans form at runtime
  void groupReplace(GroupLayout layout, Component oldComponent, Component newComponent) {
    layout.replace(oldComponent, newComponent);
  }

  // keep the space of hidden components in a GroupLayout
  // make GroupLayout ignore visibility
  // my form shifts around when I hide a label
  void keepSpace(GroupLayout layout) {
    layout.setHonorsVisibility(false);
  }

  // give a component a sunken border
  // create a lowered bevel with BorderFactory
  // make a status field look pressed in
  void sunken(JComponent component) {
    component.setBorder(BorderFactory.createBevelBorder(BevelBorder.LOWERED));
  }

  // draw a border with a custom stroke
  // create a Border from a BasicStroke with BorderFactory
  // outline a panel with my own line style and color
  void strokeBorder(JComponent component, BasicStroke stroke, Color color) {
    component.setBorder(BorderFactory.createStrokeBorder(stroke, color));
  }

  // set the layout of a frame
  // choose a LayoutManager for a JFrame
  // only the last component that I add to my window shows up
  void frameLayout(JFrame frame) {
    frame.setLayout(new FlowLayout());
  }

  // remove a panel from a frame
  // take a component out of a JFrame and refresh it
  // the old screen is still visible in my window
  void frameRemove(JFrame frame, Component component) {
    frame.remove(component);
    frame.revalidate();
    frame.repaint();
  }

  // hide the menu bar of a frame
  // get a JFrame's JMenuBar and make it invisible
  // no menus should show in presentation mode
  void hideMenuBar(JFrame frame) {
    frame.getJMenuBar().setVisible(false);
  }

  // float a component above a frame's content
  // add a component to the layered pane of a JFrame
  // show a toast on top of everything in the window
  void floatAbove(JFrame frame, Component component, Rectangle bounds) {
    component.setBounds(bounds);
    frame.getLayeredPane().add(component, JLayeredPane.POPUP_LAYER);
  }

  // hide the glass pane
  // turn off the overlay of a JFrame
  // remove the loading cover from my window
  void hideGlass(JFrame frame) {
    frame.getGlassPane().setVisible(false);
  }

  // dispose a dialog when it is closed
  // set the default close operation of a JDialog
  // closed dialogs are only hidden and leak memory
  void dialogDispose(JDialog dialog) {
    dialog.setDefaultCloseOperation(WindowConstants.DISPOSE_ON_CLOSE);
  }

  // stop the user from closing a dialog
  // make a JDialog ignore its X button
  // the progress popup must stay open until the work is done
  void dialogStay(JDialog dialog) {
    dialog.setDefaultCloseOperation(WindowConstants.DO_NOTHING_ON_CLOSE);
  }

  // set the content of a dialog
  // use a panel as the content pane of a JDialog
  // fill my popup window with a form
  void dialogContent(JDialog dialog, JPanel panel) {
    dialog.setContentPane(panel);
    dialog.pack();
  }

  // add a button row to a dialog
  // put a panel at the bottom of a JDialog's content pane
  // place OK and Cancel under the form in my popup
  void dialogButtons(JDialog dialog, JPanel buttons) {
    dialog.getContentPane().add(buttons, BorderLayout.SOUTH);
  }

  // add a menu bar to a dialog
  // attach a JMenuBar to a JDialog
  // can a popup window have File and Edit menus
  void dialogMenu(JDialog dialog, JMenuBar menuBar) {
    dialog.setJMenuBar(menuBar);
  }

  // check if a Swing timer is running
  // test whether a javax.swing.Timer has been started
  // is my animation currently playing or paused
  void timerRunning(Timer timer) {
    boolean running = timer.isRunning();
  }

  // fire a Swing timer immediately on start
  // set the initial delay of a javax.swing.Timer to zero
  // the first tick only comes after a full interval
  void timerInitial(Timer timer) {
    timer.setInitialDelay(0);
    timer.start();
  }

  // speed up a Swing timer
  // shorten the current delay of a javax.swing.Timer
  // make the game faster at each level
  void timerFaster(Timer timer, int millis) {
    timer.setDelay(Math.max(1, timer.getDelay() - millis));
  }

  // add another listener to a Swing timer
  // register an extra ActionListener on a javax.swing.Timer
  // run a second callback on every tick
  void timerListener(Timer timer, Runnable action) {
    timer.addActionListener(event -> action.run());
  }

  // get the result of a SwingWorker
  // retrieve the value that doInBackground returned
  // exceptions in my SwingWorker vanish silently
  <T, V> void workerResult(SwingWorker<T, V> worker) throws Exception {
    T result = worker.get();
  }

  // check if a SwingWorker has finished
  // test whether a SwingWorker is done
  // is my background job for the GUI complete yet
  <T, V> void workerDone(SwingWorker<T, V> worker) {
    boolean done = worker.isDone();
  }

  // check if a SwingWorker was cancelled
  // test the cancel flag of a SwingWorker
  // did the user abort the background job
  <T, V> void workerCancelled(SwingWorker<T, V> worker) {
    boolean cancelled = worker.isCancelled();
  }

  // convert a component point to screen coordinates
  // translate a local Point to the screen with SwingUtilities
  // where on the monitor is this spot of my panel
  void toScreen(Point point, Component component) {
    SwingUtilities.convertPointToScreen(point, component);
  }

  // convert screen coordinates to a component point
  // translate a screen Point into a panel with SwingUtilities
  // MouseInfo gives monitor coordinates but I need local ones
  void fromScreen(Point point, Component component) {
    SwingUtilities.convertPointFromScreen(point, component);
  }

  // forward a mouse event to the parent
  // redispatch a MouseEvent using SwingUtilities.convertMouseEvent
  // a child component swallows the clicks meant for its panel
  void forwardMouse(Component child, MouseEvent event) {
    Container parent = child.getParent();
    parent.dispatchEvent(SwingUtilities.convertMouseEvent(child, event, parent));
  }

  // detect a middle click
  // check for the middle mouse button with SwingUtilities
  // did the user press the scroll wheel
  void middleClick(MouseEvent event) {
    boolean middle = SwingUtilities.isMiddleMouseButton(event);
  }

  // get a component's bounds relative to another component
  // convert a Rectangle between coordinate systems with SwingUtilities
  // where is this nested button on the glass pane
  void convertBounds(Component component, Component target) {
    Rectangle bounds = SwingUtilities.convertRectangle(component.getParent(), component.getBounds(), target);
  }

  // get the area inside a component's border
  // calculate the inner bounds of a JComponent with SwingUtilities
  // my custom painting overlaps the insets
  void innerArea(JComponent component) {
    Rectangle inner = SwingUtilities.calculateInnerArea(component, null);
  }

  // get the default Swing font
  // read the label Font from UIManager
  // which typeface does the look and feel use
  void defaultFont() {
    Font font = UIManager.getFont("Label.font");
  }

  // list all UIManager keys
  // get the defaults of the current look and feel
  // which colors and fonts can I override through UIManager
  void uiKeys() {
    List<Object> keys = Collections.list(UIManager.getLookAndFeelDefaults().keys());
  }

  // get the localized text of the Cancel button
  // read a translated string from UIManager
  // reuse Swing's own word for Cancel in my dialog
  void cancelText() {
    String text = UIManager.getString("OptionPane.cancelButtonText");
  }

  // disable all tooltips
  // switch off the ToolTipManager
  // let users turn off hover hints in the whole application
  void noTooltips() {
    ToolTipManager.sharedInstance().setEnabled(false);
  }

  // enable tooltips on a JTree
  // register a component with the ToolTipManager
  // the tooltip set by my tree renderer never appears
  void treeTooltips(JTree tree) {
    ToolTipManager.sharedInstance().registerComponent(tree);
  }

  // set the value of a slider
  // move the knob of a JSlider from code
  // put the volume control at 50
  void sliderValue(JSlider slider, int value) {
    slider.setValue(value);
  }

  // change the range of a slider
  // set the minimum and maximum of a JSlider
  // make the seek bar go from 0 to the track length
  void sliderRange(JSlider slider, int min, int max) {
    slider.setMinimum(min);
    slider.setMaximum(max);
  }

  // react only when a slider is released
  // skip JSlider events while the value is adjusting
  // stateChanged fires constantly during dragging
  void sliderReleased(JSlider slider, Runnable action) {
    slider.addChangeListener(event -> {
      if (!slider.getValueIsAdjusting()) {
        action.run();
      }
    });
  }

  // reverse the direction of a slider
  // invert a JSlider
  // the highest value should be at the left or bottom
  void sliderInvert(JSlider slider) {
    slider.setInverted(true);
  }

  // show minor ticks on a slider
  // set the small tick spacing of a JSlider
  // draw little marks between the numbered ones
  void minorTicks(JSlider slider, int spacing) {
    slider.setMinorTickSpacing(spacing);
    slider.setPaintTicks(true);
  }

  // label a slider at regular steps
  // create standard number labels for a JSlider
  // print 0, 25, 50, 75 and 100 under the track
  void standardLabels(JSlider slider, int step) {
    slider.setLabelTable(slider.createStandardLabels(step));
    slider.setPaintLabels(true);
  }

  // set the value of a spinner
  // change the number shown in a JSpinner
  // reset the quantity selector to 1
  void spinnerValue(JSpinner spinner, int value) {
    spinner.setValue(value);
  }

  // read the typed value of a spinner
  // commit the edit of a JSpinner before getting its value
  // the spinner returns the old number after I type in it
  void spinnerCommit(JSpinner spinner) throws Exception {
    spinner.commitEdit();
    Object value = spinner.getValue();
  }

  // limit an existing spinner to a range
  // give a JSpinner a new number model
  // stop my spinner from going negative
  void spinnerModel(JSpinner spinner, int min, int max) {
    spinner.setModel(new SpinnerNumberModel(min, min, max, 1));
  }

  // change the maximum of a spinner
  // set the upper bound of a SpinnerNumberModel
  // the quantity must not exceed what is in stock
  void spinnerMax(SpinnerNumberModel model, int max) {
    model.setMaximum(max);
  }

  // change the step of a spinner
  // set the increment of a SpinnerNumberModel
  // each arrow click should add 5
  void spinnerStep(SpinnerNumberModel model, int step) {
    model.setStepSize(step);
  }

  // get a spinner's value as a double
  // read the Number from a SpinnerNumberModel
  // avoid a ClassCastException between Integer and Double from a spinner
  void spinnerNumber(SpinnerNumberModel model) {
    double value = model.getNumber().doubleValue();
  }

  // advance a progress bar by one
  // increment the value of a JProgressBar
  // move the bar a step after each processed file
  void progressStep(JProgressBar bar) {
    bar.setValue(bar.getValue() + 1);
  }

  // set the range of a progress bar
  // change the minimum and maximum of a JProgressBar
  // the bar is full at 100 but I have 500 items
  void progressRange(JProgressBar bar, int total) {
    bar.setMinimum(0);
    bar.setMaximum(total);
  }

  // get how complete a progress bar is
  // read the fraction done from a JProgressBar
  // how far along is the bar, between 0 and 1
  void progressFraction(JProgressBar bar) {
    double fraction = bar.getPercentComplete();
  }

  // make a progress bar vertical
  // change the orientation of a JProgressBar
  // show a level meter that fills from the bottom up
  void progressVertical(JProgressBar bar) {
    bar.setOrientation(SwingConstants.VERTICAL);
  }

  // listen for combo box item changes
  // add an ItemListener to a JComboBox for selections only
  // itemStateChanged fires twice for each choice
  <T> void comboItem(JComboBox<T> comboBox, Runnable action) {
    comboBox.addItemListener(event -> {
      if (event.getStateChange() == ItemEvent.SELECTED) {
        action.run();
      }
    });
  }

  // set the model of a combo box
  // replace the options of a JComboBox with an array
  // load new choices into an existing dropdown in one call
  <T> void comboModel(JComboBox<T> comboBox, T[] items) {
    comboBox.setModel(new DefaultComboBoxModel<>(items));
  }

  // insert a combo box item at a position
  // add an entry at an index of a JComboBox
  // put "Please select" at the top of the dropdown
  <T> void comboInsert(JComboBox<T> comboBox, T item, int index) {
    comboBox.insertItemAt(item, index);
  }

  // remove a combo box item by index
  // delete the entry at a position of a JComboBox
  // drop the first option from the dropdown
  <T> void comboRemoveAt(JComboBox<T> comboBox, int index) {
    comboBox.removeItemAt(index);
  }

  // close a combo box's dropdown
  // hide the popup of a JComboBox
  // collapse the list of choices from code
  <T> void comboHide(JComboBox<T> comboBox) {
    comboBox.hidePopup();
  }

  // check if a combo box is open
  // test whether the popup of a JComboBox is visible
  // is the dropdown list currently expanded
  <T> void comboOpen(JComboBox<T> comboBox) {
    boolean open = comboBox.isPopupVisible();
  }

  // disable a combo box
  // grey out a JComboBox
  // stop the user from changing a dropdown
  <T> void comboDisable(JComboBox<T> comboBox) {
    comboBox.setEnabled(false);
  }

  // change a combo box selection without firing its listener
  // remove an ActionListener while updating a JComboBox
  // setSelectedItem triggers my actionPerformed
  <T> void comboSilent(JComboBox<T> comboBox, ActionListener listener, T item) {
    comboBox.removeActionListener(listener);
    comboBox.setSelectedItem(item);
    comboBox.addActionListener(listener);
  }

  // listen for a combo box opening
  // add a PopupMenuListener to a JComboBox
  // refresh the choices just before the dropdown appears
  <T> void comboPopup(JComboBox<T> comboBox, PopupMenuListener listener) {
    comboBox.addPopupMenuListener(listener);
  }

  // stop popups from hiding behind a canvas
  // make every JPopupMenu heavyweight
  // my menus are drawn under an AWT or OpenGL component
  void heavyPopups() {
    JPopupMenu.setDefaultLightWeightPopupEnabled(false);
  }
}
