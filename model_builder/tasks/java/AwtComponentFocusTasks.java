import java.awt.*;
import java.awt.event.*;
import java.awt.geom.*;
import java.awt.image.*;
import java.io.*;
import java.util.*;
import javax.swing.*;

class AwtComponentFocusTasks {
  // give a component a name
  // set an identifier on a Component for UI tests
  // how can I label a widget so that I can look it up later
  void nameComponent(Component component, String name) {
    component.setName(name);
  }

  // get the name of a component
  // read the identifier assigned to an AWT Component
  // which named widget am I looking at
  void componentName(Component component) {
    String name = component.getName();
  }

  // find a child component by name
  // search a Container for the component with a given name
  // look up the widget called "okButton" in my panel
  void childByName(Container container, String name) {
    Component match = Arrays.stream(container.getComponents()).filter(child -> name.equals(child.getName())).findFirst().orElse(null);
  }

  // get the parent of a component
  // find the Container that holds a Component
  // which panel is this button in
  void parent(Component component) {
    Container parent = component.getParent();
  }

  // check if a component is showing on screen
  // test whether a Component and all its ancestors are visible
  // isVisible is true although the window is hidden
  void showing(Component component) {
    boolean showing = component.isShowing();
  }

  // check if a component is enabled
  // test whether a Component accepts user input
  // is this button greyed out
  void enabled(Component component) {
    boolean enabled = component.isEnabled();
  }

  // check if a window has been disposed
  // test whether a Component is still displayable
  // has dispose already been called on my frame
  void disposed(Component component) {
    boolean disposed = !component.isDisplayable();
  }

  // hide a component
  // make an AWT Component invisible
  // make a button disappear without removing it
  void hide(Component component) {
    component.setVisible(false);
  }

  // get the text color of a component
  // read the foreground of a Component
  // what color is this label's text
  void foreground(Component component) {
    Color color = component.getForeground();
  }

  // set the text color of a component
  // change the foreground of an AWT Component
  // make the writing on any widget red
  void setForeground(Component component, Color color) {
    component.setForeground(color);
  }

  // set the font of every component in a panel
  // apply one Font to all children of a Container
  // changing the panel's font does not affect its labels
  void childFonts(Container container, Font font) {
    for (Component child : container.getComponents()) {
      child.setFont(font);
    }
  }

  // set the width and height of a component
  // resize a Component when there is no layout manager
  // make a widget 200 by 50 pixels in a null layout
  void size(Component component, int width, int height) {
    component.setSize(width, height);
  }

  // get the bounds of a component
  // read a Component's position and size as a Rectangle
  // what area does this widget take up in its parent
  void bounds(Component component) {
    Rectangle bounds = component.getBounds();
  }

  // lock a component to an exact size
  // give a Component the same minimum, preferred and maximum size
  // the layout manager keeps resizing my widget
  void exactSize(Component component, Dimension size) {
    component.setMinimumSize(size);
    component.setPreferredSize(size);
    component.setMaximumSize(size);
  }

  // get the font metrics of a component
  // obtain FontMetrics from a Component outside of paint
  // how do I measure text in the font that a widget uses
  void metrics(Component component) {
    FontMetrics metrics = component.getFontMetrics(component.getFont());
  }

  // get the mouse position inside a component
  // find the pointer relative to a Component without a MouseEvent
  // where is the cursor on my canvas right now
  void mousePosition(Component component) {
    Point position = component.getMousePosition();
  }

  // check if the mouse is over a panel or its children
  // test whether the pointer is still inside a Container
  // mouseExited fires when I hover over a child component
  void mouseOver(Container container) {
    boolean hovering = container.getMousePosition(true) != null;
  }

  // check if a point is inside a component
  // hit test a Component with its own coordinates
  // was the mouse released over the button
  void contains(Component component, Point point) {
    boolean inside = component.contains(point);
  }

  // remove a mouse listener
  // detach a MouseListener from a Component
  // stop reacting to clicks on a widget
  void removeMouse(Component component, MouseListener listener) {
    component.removeMouseListener(listener);
  }

  // remove all mouse listeners from a component
  // unregister every MouseListener of a Component
  // a disabled label still reacts to clicks
  void removeAllMouse(Component component) {
    for (MouseListener listener : component.getMouseListeners()) {
      component.removeMouseListener(listener);
    }
  }

  // remove a key listener
  // detach a KeyListener from a Component
  // stop handling the keyboard after game over
  void removeKey(Component component, KeyListener listener) {
    component.removeKeyListener(listener);
  }

  // remove a focus listener
  // detach a FocusListener from a Component
  // stop being told when a field gains or loses focus
  void removeFocus(Component component, FocusListener listener) {
    component.removeFocusListener(listener);
  }

  // remove a mouse motion listener
  // detach a MouseMotionListener from a Component
  // stop receiving drag and move events
  void removeMotion(Component component, MouseMotionListener listener) {
    component.removeMouseMotionListener(listener);
  }

  // remove a resize listener
  // detach a ComponentListener from a Component
  // stop getting componentResized calls
  void removeResize(Component component, ComponentListener listener) {
    component.removeComponentListener(listener);
  }

  // run code when a component becomes visible
  // use a HierarchyListener to detect that a Component is shown
  // componentShown is never called for my panel
  void whenShown(Component component, Runnable action) {
    component.addHierarchyListener(event -> {
      if ((event.getChangeFlags() & HierarchyEvent.SHOWING_CHANGED) != 0 && component.isShowing()) {
        action.run();
      }
    });
  }

  // receive Tab key events in a KeyListener
  // turn off the focus traversal keys of a Component
  // keyPressed is not called for Tab
  void receiveTab(Component component) {
    component.setFocusTraversalKeysEnabled(false);
  }

  // change the keys that move focus forward
  // set custom focus traversal keys on a Container
  // let both Enter and Tab jump to the next field of a form
  void traversalKeys(Container container) {
    Set<AWTKeyStroke> keys = new HashSet<>(container.getFocusTraversalKeys(KeyboardFocusManager.FORWARD_TRAVERSAL_KEYS));
    keys.add(KeyStroke.getKeyStroke(KeyEvent.VK_ENTER, 0));
    container.setFocusTraversalKeys(KeyboardFocusManager.FORWARD_TRAVERSAL_KEYS, keys);
  }

  // request keyboard focus for a canvas
  // make a Component the focus owner even from another window
  // my game ignores keys until I click on it
  void requestFocus(Component component) {
    component.requestFocus();
  }

  // move focus to the previous component
  // transfer focus backward from a Component
  // do what Shift+Tab does from code
  void focusBack(Component component) {
    component.transferFocusBackward();
  }

  // check if a component can take focus
  // test whether a Component is focusable
  // is this widget allowed to receive keyboard input
  void focusable(Component component) {
    boolean focusable = component.isFocusable();
  }

  // listen for a component being enabled or disabled
  // watch the enabled property of a Swing component
  // get notified when a button is greyed out
  void watchEnabled(JComponent component, Runnable action) {
    component.addPropertyChangeListener("enabled", event -> action.run());
  }

  // make a field right to left
  // set the orientation of one Component for Arabic or Hebrew
  // typing should start at the right edge of the input
  void rightToLeft(Component component) {
    component.setComponentOrientation(ComponentOrientation.RIGHT_TO_LEFT);
  }

  // ignore system repaints for active rendering
  // stop AWT from sending paint events to a Component
  // my game loop flickers when the OS redraws the canvas
  void ignoreRepaint(Component component) {
    component.setIgnoreRepaint(true);
  }

  // create an offscreen buffer for a component
  // get a back buffer Image the size of a Component
  // manual double buffering in AWT
  void offscreen(Component component) {
    Image buffer = component.createImage(component.getWidth(), component.getHeight());
  }

  // draw a component onto a Graphics
  // print a Component and all its children into a graphics context
  // paint my form into a page or picture
  void printAll(Component component, Graphics graphics) {
    component.printAll(graphics);
  }

  // get the current cursor of a component
  // read which Cursor a Component shows
  // remember the mouse pointer shape so that I can restore it
  void cursor(Component component) {
    Cursor cursor = component.getCursor();
  }

  // count the components in a panel
  // get the number of children of a Container
  // how many widgets have been added to my JPanel
  void childCount(Container container) {
    int count = container.getComponentCount();
  }

  // get a child component by index
  // fetch the nth component of a Container
  // access the first widget in a panel
  void childAt(Container container, int index) {
    Component child = container.getComponent(index);
  }

  // get the index of a component in its parent
  // find the z-order of a child in a Container
  // at which position in the panel is this button
  void childIndex(Container container, Component child) {
    int index = container.getComponentZOrder(child);
  }

  // lay out a container again
  // invalidate and validate an AWT Container
  // components added to my AWT Frame only appear after resizing
  void relayout(Container container) {
    container.invalidate();
    container.validate();
  }

  // check if a panel contains a component
  // test whether a Container is an ancestor of a component
  // is this field nested anywhere inside my form
  void ancestor(Container container, Component component) {
    boolean contained = container.isAncestorOf(component);
  }

  // get the visible child at a position
  // find the nested component of a Container at x and y
  // which piece on the board did the user click
  void findAt(Container container, int x, int y) {
    Component child = container.findComponentAt(x, y);
  }

  // print the component hierarchy
  // dump the tree of a Container to the console
  // see all nested widgets and their sizes to debug a layout
  void dump(Container container) {
    container.list(System.out);
  }

  // set a custom tab order
  // install a FocusTraversalPolicy on a Container
  // Tab visits my fields in the wrong sequence
  void tabOrder(Container container, FocusTraversalPolicy policy) {
    container.setFocusTraversalPolicyProvider(true);
    container.setFocusTraversalPolicy(policy);
  }

  // keep Tab focus inside a panel
  // make a Container a focus cycle root
  // tabbing should loop within one section of the form
  void focusCycle(Container container) {
    container.setFocusCycleRoot(true);
  }

  // listen for components added to a panel
  // register a ContainerListener on a Container
  // get notified when a child widget is added or removed
  void containerListener(Container container, ContainerListener listener) {
    container.addContainerListener(listener);
  }

  // get the preferred size of a panel
  // ask a Container how much room its contents need
  // getWidth returns 0 before the window is shown
  void preferred(Container container) {
    Dimension size = container.getPreferredSize();
  }

  // send a window to the back
  // put a Window behind the other windows
  // the opposite of toFront
  void toBack(Window window) {
    window.toBack();
  }

  // get the owner of a dialog
  // find the Window that owns another window
  // which frame opened this popup
  void owner(Window window) {
    Window owner = window.getOwner();
  }

  // close all dialogs of a window
  // dispose every owned Window
  // get rid of the popups that a frame has opened
  void closeOwned(Window window) {
    for (Window owned : window.getOwnedWindows()) {
      owned.dispose();
    }
  }

  // check if a window is active
  // test whether a Window is the one in the foreground
  // is the user currently working in my frame
  void active(Window window) {
    boolean active = window.isActive();
  }

  // check if a window has focus
  // test whether a Window is focused
  // do key presses go to this dialog at the moment
  void focused(Window window) {
    boolean focused = window.isFocused();
  }

  // get the focused component of a window
  // find the child that last had focus in a Window
  // which field was the user typing in before switching away
  void recentFocus(Window window) {
    Component focused = window.getMostRecentFocusOwner();
  }

  // stop a window from taking focus
  // make a Window non-focusable
  // clicking my on-screen keyboard steals focus from the text field
  void nonFocusable(Window window) {
    window.setFocusableWindowState(false);
  }

  // show a window without activating it
  // turn off the automatic focus request of a Window
  // my notification popup interrupts typing when it appears
  void showInactive(Window window) {
    window.setAutoRequestFocus(false);
    window.setVisible(true);
  }

  // keep a window usable while a modal dialog is open
  // exclude a Window from modal blocking
  // my help frame freezes when a dialog is shown
  void modalExclusion(Window window) {
    window.setModalExclusionType(Dialog.ModalExclusionType.APPLICATION_EXCLUDE);
  }

  // remove a window listener
  // detach a WindowListener from a Window
  // stop running my close handler for a frame
  void removeWindowListener(Window window, WindowListener listener) {
    window.removeWindowListener(listener);
  }

  // toggle always on top
  // switch a Window between pinned and normal
  // implement a pin button for my frame
  void toggleOnTop(Window window) {
    window.setAlwaysOnTop(!window.isAlwaysOnTop());
  }

  // set the icon of a dialog
  // give any Window a title bar image
  // my JDialog shows the Java coffee cup
  void dialogIcon(Window window, Image image) {
    window.setIconImage(image);
  }

  // make a window circular
  // clip an undecorated Window to an oval shape
  // I want a round splash screen
  void roundWindow(Window window) {
    window.setShape(new Ellipse2D.Double(0, 0, window.getWidth(), window.getHeight()));
  }

  // set up double buffering on a window
  // create a BufferStrategy for a Window
  // page flipping for a full screen game
  void bufferStrategy(Window window) {
    window.createBufferStrategy(2);
    BufferStrategy strategy = window.getBufferStrategy();
  }

  // show a busy cursor over a whole window
  // set the wait Cursor on a Window
  // display an hourglass on the frame while loading
  void windowCursor(Window window) {
    window.setCursor(Cursor.getPredefinedCursor(Cursor.WAIT_CURSOR));
  }

  // create an AWT frame
  // open a java.awt.Frame with a title and size
  // show a plain window without using Swing
  void awtFrame(String title, int width, int height) {
    Frame frame = new Frame(title);
    frame.setSize(width, height);
    frame.setVisible(true);
  }

  // get the window title
  // read the caption of a Frame
  // what does the title bar of my JFrame say
  void title(Frame frame) {
    String title = frame.getTitle();
  }

  // check if a frame is minimized
  // test whether a Frame is iconified
  // has the user sent my window to the taskbar
  void minimized(Frame frame) {
    boolean minimized = frame.getState() == Frame.ICONIFIED;
  }

  // maximize a frame without covering the taskbar
  // limit the maximized bounds of a Frame
  // my undecorated window hides the task bar when maximized
  void maximizedBounds(Frame frame) {
    frame.setMaximizedBounds(GraphicsEnvironment.getLocalGraphicsEnvironment().getMaximumWindowBounds());
    frame.setExtendedState(Frame.MAXIMIZED_BOTH);
  }

  // get all frames of the application
  // list every Frame that this program created
  // find my main JFrame without keeping a reference
  void frames() {
    Frame[] frames = Frame.getFrames();
  }

  // add an AWT menu bar to a frame
  // attach a java.awt.MenuBar to a Frame
  // show menus in a window that does not use Swing
  void menuBar(Frame frame, MenuBar menuBar) {
    frame.setMenuBar(menuBar);
  }

  // set the title of a dialog
  // change the caption of a Dialog
  // put a heading in the title bar of my JDialog
  void dialogTitle(Dialog dialog, String title) {
    dialog.setTitle(title);
  }

  // prevent a dialog from being resized
  // make a Dialog non-resizable
  // users should not be able to drag the edges of my JDialog
  void dialogFixed(Dialog dialog) {
    dialog.setResizable(false);
  }

  // remove the title bar from a dialog
  // make a Dialog undecorated
  // show a borderless JDialog with no close button
  void dialogUndecorated(Dialog dialog) {
    dialog.setUndecorated(true);
  }

  // check if a dialog is modal
  // test whether a Dialog blocks other windows
  // will setVisible wait until this JDialog is closed
  void modal(Dialog dialog) {
    boolean modal = dialog.isModal();
  }

  // get the file chosen in a FileDialog
  // combine the directory and name from the native file picker
  // FileDialog gives me only the file name and not the full path
  void chosenFile(FileDialog dialog) {
    File file = dialog.getFile() == null ? null : new File(dialog.getDirectory(), dialog.getFile());
  }

  // set the starting folder of a FileDialog
  // choose the initial directory of the native file picker
  // the AWT FileDialog should open in my project folder
  void fileDialogFolder(FileDialog dialog, String directory) {
    dialog.setDirectory(directory);
  }

  // show a native save dialog
  // open a FileDialog in save mode with a suggested name
  // use the operating system's Save As window
  void nativeSave(FileDialog dialog, String fileName) {
    dialog.setMode(FileDialog.SAVE);
    dialog.setFile(fileName);
    dialog.setVisible(true);
  }

  // allow several files in a FileDialog
  // turn on multiple selection in the native file picker
  // the AWT FileDialog lets me pick only one file
  void fileDialogMultiple(FileDialog dialog) {
    dialog.setMultipleMode(true);
  }

  // filter a FileDialog by extension
  // set a FilenameFilter on the native file picker
  // show only .txt files in the AWT FileDialog on macOS or Linux
  void fileDialogFilter(FileDialog dialog, String extension) {
    dialog.setFilenameFilter((directory, name) -> name.endsWith(extension));
  }

  // create a drawing canvas
  // make an AWT Canvas of a given size
  // I need a blank surface to render my game on
  void canvas(int width, int height) {
    Canvas canvas = new Canvas();
    canvas.setPreferredSize(new Dimension(width, height));
  }

  // create a panel with a CardLayout
  // set up a CardLayout for swapping screens
  // several pages in one window with only one visible at a time
  void cardPanel() {
    CardLayout layout = new CardLayout();
    JPanel cards = new JPanel(layout);
  }

  // go to the previous card
  // flip a CardLayout back by one page
  // implement the Back button of a wizard
  void previousCard(CardLayout layout, Container cards) {
    layout.previous(cards);
  }

  // go to the first card
  // reset a CardLayout to its first page
  // start a wizard over from the beginning
  void firstCard(CardLayout layout, Container cards) {
    layout.first(cards);
  }

  // go to the last card
  // show the final page of a CardLayout
  // skip to the end of a wizard
  void lastCard(CardLayout layout, Container cards) {
    layout.last(cards);
  }

  // get the center component of a BorderLayout
  // find what occupies a BorderLayout region
  // which panel is currently in the middle of my frame
  void centerComponent(BorderLayout layout) {
    Component center = layout.getLayoutComponent(BorderLayout.CENTER);
  }

  // set the gaps of a BorderLayout
  // add spacing between BorderLayout regions
  // the north and center panels touch each other
  void borderGaps(BorderLayout layout, int gap) {
    layout.setHgap(gap);
    layout.setVgap(gap);
  }

  // left-align a FlowLayout
  // change the alignment of an existing FlowLayout
  // my buttons are centered but should start at the left
  void flowLeft(FlowLayout layout) {
    layout.setAlignment(FlowLayout.LEFT);
  }

  // remove the gaps of a FlowLayout
  // set FlowLayout spacing to zero
  // a JPanel adds 5 pixels around its components
  void flowGaps(FlowLayout layout) {
    layout.setHgap(0);
    layout.setVgap(0);
  }

  // add spacing between GridLayout cells
  // set the horizontal and vertical gap of a GridLayout
  // my calculator buttons are stuck together
  void gridGaps(GridLayout layout, int gap) {
    layout.setHgap(gap);
    layout.setVgap(gap);
  }

  // change the number of columns of a GridLayout
  // give a GridLayout fixed columns and any number of rows
  // the grid ignores the column count that I asked for
  void gridColumns(GridLayout layout, int columns) {
    layout.setColumns(columns);
    layout.setRows(0);
  }

  // copy GridBagConstraints
  // clone a GridBagConstraints object before changing it
  // reuse grid bag settings without affecting the original
  void copyConstraints(GridBagConstraints constraints) {
    GridBagConstraints copy = (GridBagConstraints) constraints.clone();
  }

  // remove focus from all components
  // clear the focus owner with the KeyboardFocusManager
  // no text field should have the cursor
  void clearFocus() {
    KeyboardFocusManager.getCurrentKeyboardFocusManager().clearFocusOwner();
  }

  // listen for focus changes in the whole application
  // watch the focusOwner property of the KeyboardFocusManager
  // get notified whenever any field receives focus
  void globalFocus(Runnable action) {
    KeyboardFocusManager.getCurrentKeyboardFocusManager().addPropertyChangeListener("focusOwner", event -> action.run());
  }

  // focus the next component
  // advance focus with the KeyboardFocusManager
  // simulate pressing Tab wherever the cursor is
  void focusNext() {
    KeyboardFocusManager.getCurrentKeyboardFocusManager().focusNextComponent();
  }

  // remove a global key listener
  // unregister a KeyEventDispatcher from the KeyboardFocusManager
  // my application-wide shortcut still fires after the window closes
  void removeDispatcher(KeyEventDispatcher dispatcher) {
    KeyboardFocusManager.getCurrentKeyboardFocusManager().removeKeyEventDispatcher(dispatcher);
  }

  // get the typed character from a key event
  // read the char of a KeyEvent
  // which letter did the user type in keyTyped
  void keyChar(KeyEvent event) {
    char typed = event.getKeyChar();
  }

  // convert a character to a key code
  // get the KeyEvent VK constant for a char
  // which key code belongs to the letter 'a'
  void keyCode(char character) {
    int keyCode = KeyEvent.getExtendedKeyCodeForChar(character);
  }

  // check if a key is on the numeric keypad
  // read the key location of a KeyEvent
  // tell the numpad Enter from the main Enter key
  void numpad(KeyEvent event) {
    boolean onNumpad = event.getKeyLocation() == KeyEvent.KEY_LOCATION_NUMPAD;
  }

  // send a fake key event to a component
  // create and dispatch a KeyEvent
  // test my KeyListener without a Robot
  void fakeKey(Component component, int keyCode) {
    component.dispatchEvent(new KeyEvent(component, KeyEvent.KEY_PRESSED, System.currentTimeMillis(), 0, keyCode, KeyEvent.CHAR_UNDEFINED));
  }

  // find which mouse button was pressed
  // get the button number of a MouseEvent
  // was it button 1, 2 or 3 that was clicked
  void mouseButton(MouseEvent event) {
    int button = event.getButton();
  }

  // get the screen position of a click
  // read the absolute coordinates of a MouseEvent
  // getPoint is relative to the component but I need monitor coordinates
  void clickOnScreen(MouseEvent event) {
    Point location = event.getLocationOnScreen();
  }

  // check if the left button is held during a drag
  // test the extended modifiers of a MouseEvent
  // getButton returns 0 in mouseDragged
  void leftHeld(MouseEvent event) {
    boolean leftDown = (event.getModifiersEx() & InputEvent.BUTTON1_DOWN_MASK) != 0;
  }

  // send a fake mouse click to a component
  // create and dispatch a MouseEvent
  // trigger mouseClicked from a test without moving the pointer
  void fakeClick(Component component, int x, int y) {
    component.dispatchEvent(new MouseEvent(component, MouseEvent.MOUSE_CLICKED, System.currentTimeMillis(), 0, x, y, 1, false, MouseEvent.BUTTON1));
  }

  // dispose the window of a window event
  // get the Window from a WindowEvent and close it
  // what goes in windowClosing to make an AWT Frame go away
  void eventWindow(WindowEvent event) {
    event.getWindow().dispose();
  }

  // check if focus went to another application
  // test the opposite window of a WindowEvent
  // did the user alt-tab away from my program
  void otherApplication(WindowEvent event) {
    boolean leftApplication = event.getOppositeWindow() == null;
  }
}
