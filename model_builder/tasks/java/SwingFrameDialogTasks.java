import java.awt.*;
import java.awt.event.*;
import java.awt.geom.*;
import java.io.*;
import java.nio.file.*;
import java.util.*;
import java.util.List;
import java.util.concurrent.*;
import java.util.function.*;
import java.util.prefs.*;
import javax.swing.*;
import javax.swing.filechooser.*;
import javax.swing.plaf.*;
import javax.swing.plaf.nimbus.*;

class SwingFrameDialogTasks {
  // exit the program when the window closes
  // set the default close operation of a JFrame to exit
  // my app keeps running in the background after I click the X
  void exitOnClose(JFrame frame) {
    frame.setDefaultCloseOperation(JFrame.EXIT_ON_CLOSE);
  }

  // close only this frame, not the whole application
  // dispose a secondary JFrame when its close button is pressed
  // closing the second window also kills the main one
  void disposeOnClose(JFrame frame) {
    frame.setDefaultCloseOperation(JFrame.DISPOSE_ON_CLOSE);
  }

  // disable a window's close button
  // make a JFrame ignore close requests
  // how do I stop users from dismissing the window with the X
  void ignoreClose(JFrame frame) {
    frame.setDefaultCloseOperation(JFrame.DO_NOTHING_ON_CLOSE);
  }

  // close a JFrame programmatically
  // send a window closing event so that the listeners run
  // act from code as though the user had clicked the X
  void closeFrame(JFrame frame) {
    frame.dispatchEvent(new WindowEvent(frame, WindowEvent.WINDOW_CLOSING));
  }

  // dispose a window
  // destroy a frame or dialog and release its native resources
  // get rid of a JFrame I no longer need
  void disposeWindow(Window window) {
    window.dispose();
  }

  // ask for confirmation before exiting
  // confirm with a yes/no prompt when the JFrame is being closed
  // show "Are you sure?" when the user clicks the X
  void confirmExit(JFrame frame, String question) {
    frame.setDefaultCloseOperation(JFrame.DO_NOTHING_ON_CLOSE);
    frame.addWindowListener(new WindowAdapter() {
      @Override
      public void windowClosing(WindowEvent event) {
        int answer = JOptionPane.showConfirmDialog(frame, question, "Exit", JOptionPane.YES_NO_OPTION);
        if (answer == JOptionPane.YES_OPTION) {
          frame.dispose();
        }
      }
    });
  }

  // set the window title
  // change the caption of a JFrame
  // show the current file name in the title bar
  void setTitle(JFrame frame, String title) {
    frame.setTitle(title);
  }

  // set the size of a frame
  // resize a JFrame to a width and height
  // make my window 800 by 600 pixels
  void setSize(JFrame frame, int width, int height) {
    frame.setSize(width, height);
  }

  // size a window to fit its contents
  // pack a JFrame around its components
  // the frame opens tiny with only the title bar showing
  void pack(JFrame frame) {
    frame.pack();
  }

  // show a frame
  // make a JFrame visible
  // I built the window but nothing appears on screen
  void showFrame(JFrame frame) {
    frame.setVisible(true);
  }

  // minimize a window
  // iconify a JFrame
  // send the app down to the taskbar from code
  void minimize(JFrame frame) {
    frame.setExtendedState(frame.getExtendedState() | Frame.ICONIFIED);
  }

  // restore a minimized window
  // deiconify a JFrame
  // get the app back up from the taskbar
  void restore(JFrame frame) {
    frame.setExtendedState(frame.getExtendedState() & ~Frame.ICONIFIED);
  }

  // check if a frame is maximized
  // test the extended state of a JFrame for MAXIMIZED_BOTH
  // does the window currently fill the desktop
  void isMaximized(JFrame frame) {
    boolean maximized = (frame.getExtendedState() & Frame.MAXIMIZED_BOTH) == Frame.MAXIMIZED_BOTH;
  }

  // prevent a window from being resized
  // make a JFrame non-resizable
  // disable the maximize button and edge dragging
  void notResizable(JFrame frame) {
    frame.setResizable(false);
  }

  // remove the title bar from a frame
  // make a JFrame undecorated
  // I want a borderless window with no minimize or close buttons
  void undecorated(JFrame frame) {
    frame.setUndecorated(true);
  }

  // move a window to a screen position
  // set the location of a JFrame
  // have the frame open at x 100, y 50
  void moveWindow(Window window, int x, int y) {
    window.setLocation(x, y);
  }

  // center a dialog over its parent
  // position a JDialog relative to the owner frame
  // my popup opens in the top left corner instead of over the main window
  void centerDialog(JDialog dialog, Component parent) {
    dialog.setLocationRelativeTo(parent);
  }

  // let the OS choose the window position
  // place a JFrame at the platform's default location
  // cascade new windows as native apps do
  void byPlatform(JFrame frame) {
    frame.setLocationByPlatform(true);
  }

  // put a window in the bottom right corner
  // dock a frame just above the taskbar
  // where do I position a toast so it sits next to the clock
  void bottomRight(Window window) {
    Rectangle area = GraphicsEnvironment.getLocalGraphicsEnvironment().getMaximumWindowBounds();
    window.setLocation(area.x + area.width - window.getWidth(), area.y + area.height - window.getHeight());
  }

  // show a frame on a specific monitor
  // move a JFrame to the screen with a given index
  // open my window on the second display
  void onMonitor(JFrame frame, int screenIndex) {
    GraphicsDevice[] screens = GraphicsEnvironment.getLocalGraphicsEnvironment().getScreenDevices();
    Rectangle bounds = screens[screenIndex].getDefaultConfiguration().getBounds();
    frame.setLocation(bounds.x, bounds.y);
  }

  // set a frame's background color
  // colour the content pane of a JFrame
  // setBackground on my JFrame has no visible effect
  void frameBackground(JFrame frame, Color color) {
    frame.getContentPane().setBackground(color);
  }

  // switch the panel shown in a frame
  // replace the content pane of a JFrame
  // go from the login screen to the main screen in one window
  void swapContent(JFrame frame, JPanel panel) {
    frame.setContentPane(panel);
    frame.revalidate();
    frame.repaint();
  }

  // get the inner size of a frame
  // measure the content pane without title bar and borders
  // how much drawable room is there inside my JFrame
  void innerSize(JFrame frame) {
    Dimension size = frame.getContentPane().getSize();
  }

  // get the title bar height
  // read the top inset of a JFrame
  // how many pixels does the window decoration take at the top
  void titleHeight(JFrame frame) {
    int titleBarHeight = frame.getInsets().top;
  }

  // make a window semi-transparent
  // set the opacity of an undecorated frame
  // let the desktop show through my overlay at 70%
  void opacity(Window window, float opacity) {
    window.setOpacity(opacity);
  }

  // give a window rounded corners
  // set the shape of an undecorated JFrame to a round rectangle
  // can a borderless frame have curved edges
  void roundWindow(JFrame frame, int radius) {
    frame.setShape(new RoundRectangle2D.Double(0, 0, frame.getWidth(), frame.getHeight(), radius * 2, radius * 2));
  }

  // drag an undecorated window with the mouse
  // move a borderless JFrame by grabbing its body
  // without a title bar the user cannot reposition my window
  void dragWindow(JFrame frame) {
    MouseAdapter dragger = new MouseAdapter() {
      private Point grab;

      @Override
      public void mousePressed(MouseEvent event) {
        grab = event.getPoint();
      }

      @Override
      public void mouseDragged(MouseEvent event) {
        frame.setLocation(event.getXOnScreen() - grab.x, event.getYOnScreen() - grab.y);
      }
    };
    frame.addMouseListener(dragger);
    frame.addMouseMotionListener(dragger);
  }

  // hide a frame from the taskbar
  // make a JFrame a utility window
  // my floating palette should not get its own taskbar button
  void utilityWindow(JFrame frame) {
    frame.setType(Window.Type.UTILITY);
  }

  // set window icons in several sizes
  // give a JFrame a list of icon images
  // the app icon looks blurry in the taskbar and Alt+Tab
  void iconImages(JFrame frame, List<Image> icons) {
    frame.setIconImages(icons);
  }

  // close all open windows
  // dispose every frame and dialog of the application
  // shut the whole GUI down without System.exit
  void closeAll() {
    for (Window window : Window.getWindows()) {
      window.dispose();
    }
  }

  // get the active window
  // find the frame or dialog that is in the foreground of my app
  // which window should be the parent when I have no reference
  void activeWindow() {
    Window active = KeyboardFocusManager.getCurrentKeyboardFocusManager().getActiveWindow();
  }

  // get the parent window of a component
  // find the JFrame that a JPanel is in
  // how can a nested button reach its top-level frame
  void parentWindow(Component component) {
    Window window = SwingUtilities.getWindowAncestor(component);
  }

  // run code when a window opens
  // react to windowOpened on a JFrame
  // start loading data once the frame is first on screen
  void onOpened(Window window, Runnable action) {
    window.addWindowListener(new WindowAdapter() {
      @Override
      public void windowOpened(WindowEvent event) {
        action.run();
      }
    });
  }

  // run code after a window has been disposed
  // react to windowClosed on a child frame
  // refresh the main screen once the edit window is gone
  void onClosed(Window window, Runnable action) {
    window.addWindowListener(new WindowAdapter() {
      @Override
      public void windowClosed(WindowEvent event) {
        action.run();
      }
    });
  }

  // detect when a window is minimized
  // listen for a JFrame being iconified
  // pause the game when it goes to the taskbar
  void onMinimized(JFrame frame, Runnable action) {
    frame.addWindowListener(new WindowAdapter() {
      @Override
      public void windowIconified(WindowEvent event) {
        action.run();
      }
    });
  }

  // detect when a window loses focus
  // add a WindowFocusListener for deactivation
  // dismiss my popup when the user clicks outside
  void onWindowBlur(Window window, Runnable action) {
    window.addWindowFocusListener(new WindowAdapter() {
      @Override
      public void windowLostFocus(WindowEvent event) {
        action.run();
      }
    });
  }

  // listen for window state changes
  // get notified when a JFrame is maximized or restored
  // is there an event for the maximize button
  void onState(JFrame frame, IntConsumer handler) {
    frame.addWindowStateListener(event -> handler.accept(event.getNewState()));
  }

  // detect when a window is moved
  // track the location of a JFrame with componentMoved
  // keep a side panel attached while the user drags the main frame
  void onMoved(Window window, Consumer<Point> handler) {
    window.addComponentListener(new ComponentAdapter() {
      @Override
      public void componentMoved(ComponentEvent event) {
        handler.accept(window.getLocation());
      }
    });
  }

  // save the window position and size
  // store the bounds of a JFrame in Preferences
  // remember where the user left the window for the next launch
  void saveBounds(JFrame frame, Preferences prefs) {
    prefs.putInt("x", frame.getX());
    prefs.putInt("y", frame.getY());
    prefs.putInt("width", frame.getWidth());
    prefs.putInt("height", frame.getHeight());
  }

  // restore the saved window position and size
  // load the bounds of a JFrame from Preferences
  // reopen the app exactly where it was last time
  void loadBounds(JFrame frame, Preferences prefs) {
    frame.setBounds(prefs.getInt("x", 100), prefs.getInt("y", 100), prefs.getInt("width", 800), prefs.getInt("height", 600));
  }

  // show a splash screen
  // display an image in a JWindow for a few seconds
  // flash the company logo while the app starts up
  void splash(Icon logo, int millis) {
    JWindow splash = new JWindow();
    splash.add(new JLabel(logo));
    splash.pack();
    splash.setLocationRelativeTo(null);
    splash.setVisible(true);
    javax.swing.Timer timer = new javax.swing.Timer(millis, event -> splash.dispose());
    timer.setRepeats(false);
    timer.start();
  }

  // add a status bar
  // put a message strip along the bottom of a JFrame
  // show "Ready" in a footer line like other desktop apps
  void statusBar(JFrame frame, String text) {
    JLabel status = new JLabel(text);
    status.setBorder(BorderFactory.createLoweredBevelBorder());
    frame.add(status, BorderLayout.SOUTH);
  }

  // show an overlay on the glass pane
  // cover a JFrame with a component above everything else
  // lay a "Loading..." panel over the whole window
  void glassPane(JFrame frame, JComponent overlay) {
    frame.setGlassPane(overlay);
    overlay.setVisible(true);
  }

  // show a warning dialog
  // pop up a JOptionPane with the warning icon
  // alert the user with a yellow exclamation mark box
  void warning(Component parent, String message) {
    JOptionPane.showMessageDialog(parent, message, "Warning", JOptionPane.WARNING_MESSAGE);
  }

  // show an information dialog with a title
  // pop up a JOptionPane info box with my own caption
  // change the word "Message" at the top of the alert
  void info(Component parent, String message, String title) {
    JOptionPane.showMessageDialog(parent, message, title, JOptionPane.INFORMATION_MESSAGE);
  }

  // show a message dialog without an icon
  // use a plain JOptionPane message
  // get rid of the blue i in my popup
  void plain(Component parent, String message, String title) {
    JOptionPane.showMessageDialog(parent, message, title, JOptionPane.PLAIN_MESSAGE);
  }

  // show a message dialog with a custom icon
  // put my own image in a JOptionPane
  // make an About box that has the app logo
  void iconDialog(Component parent, String message, String title, Icon icon) {
    JOptionPane.showMessageDialog(parent, message, title, JOptionPane.INFORMATION_MESSAGE, icon);
  }

  // show a yes/no/cancel dialog
  // ask a three-way question with JOptionPane
  // prompt "Save changes?" and let the user back out
  void yesNoCancel(Component parent, String question, String title) {
    int choice = JOptionPane.showConfirmDialog(parent, question, title, JOptionPane.YES_NO_CANCEL_OPTION);
  }

  // show an OK/Cancel dialog
  // check whether the user pressed OK in a JOptionPane
  // give people a chance to abort before going ahead
  void okCancel(Component parent, String message, String title) {
    boolean confirmed = JOptionPane.showConfirmDialog(parent, message, title, JOptionPane.OK_CANCEL_OPTION) == JOptionPane.OK_OPTION;
  }

  // show an input dialog with a default value
  // prompt for text with the field prefilled
  // a rename box that starts with the current name
  void inputDefault(Component parent, String prompt, String initial) {
    String answer = JOptionPane.showInputDialog(parent, prompt, initial);
  }

  // show a dialog with a dropdown of choices
  // let the user pick one option from a list in a JOptionPane
  // ask for red, green or blue in a popup combo box
  void inputChoice(Component parent, String prompt, String[] options) {
    String choice = (String) JOptionPane.showInputDialog(parent, prompt, "Choose", JOptionPane.QUESTION_MESSAGE, null, options, options[0]);
  }

  // ask for a number in a dialog
  // get an int from a JOptionPane with a spinner
  // pop up a box for a quantity between 1 and 99
  void inputNumber(Component parent, String title, int min, int max) {
    JSpinner spinner = new JSpinner(new SpinnerNumberModel(min, min, max, 1));
    int result = JOptionPane.showConfirmDialog(parent, spinner, title, JOptionPane.OK_CANCEL_OPTION);
    Integer number = result == JOptionPane.OK_OPTION ? (Integer) spinner.getValue() : null;
  }

  // ask for a password in a dialog
  // show a JPasswordField inside a JOptionPane
  // an input popup that hides what is typed
  void passwordDialog(Component parent) {
    JPasswordField field = new JPasswordField(20);
    int result = JOptionPane.showConfirmDialog(parent, field, "Password", JOptionPane.OK_CANCEL_OPTION);
    char[] password = result == JOptionPane.OK_OPTION ? field.getPassword() : null;
  }

  // show a login dialog
  // ask for a username and password in one JOptionPane
  // how can a single popup have two input fields
  void loginDialog(Component parent, BiConsumer<String, char[]> login) {
    JTextField user = new JTextField(15);
    JPasswordField password = new JPasswordField(15);
    Object[] fields = {"Username:", user, "Password:", password};
    if (JOptionPane.showConfirmDialog(parent, fields, "Log in", JOptionPane.OK_CANCEL_OPTION) == JOptionPane.OK_OPTION) {
      login.accept(user.getText(), password.getPassword());
    }
  }

  // show a custom panel in a dialog
  // embed a JPanel form in a JOptionPane
  // get OK and Cancel buttons under my own controls without writing a JDialog
  void panelDialog(Component parent, JPanel form, String title) {
    int result = JOptionPane.showConfirmDialog(parent, form, title, JOptionPane.OK_CANCEL_OPTION, JOptionPane.PLAIN_MESSAGE);
  }

  // show long text in a scrollable dialog
  // put a JTextArea with scroll bars in a JOptionPane
  // my message is so big that the popup runs off the screen
  void longMessage(Component parent, String text) {
    JTextArea area = new JTextArea(text, 15, 50);
    area.setEditable(false);
    area.setLineWrap(true);
    area.setWrapStyleWord(true);
    JOptionPane.showMessageDialog(parent, new JScrollPane(area));
  }

  // show a stack trace in a dialog
  // display the details of an exception in a JOptionPane
  // let GUI users see and copy the full error
  void traceDialog(Component parent, Throwable error) {
    StringWriter trace = new StringWriter();
    error.printStackTrace(new PrintWriter(trace));
    JTextArea area = new JTextArea(trace.toString(), 20, 70);
    area.setEditable(false);
    JOptionPane.showMessageDialog(parent, new JScrollPane(area), "Error", JOptionPane.ERROR_MESSAGE);
  }

  // show a dialog with a "don't ask again" checkbox
  // add a JCheckBox below a JOptionPane message
  // let the user opt out of seeing a notice next time
  void dontAsk(Component parent, String message) {
    JCheckBox checkBox = new JCheckBox("Don't show this again");
    JOptionPane.showMessageDialog(parent, new Object[] {message, checkBox});
    boolean suppress = checkBox.isSelected();
  }

  // show a non-blocking message dialog
  // make a JOptionPane modeless
  // my code stops until the popup is dismissed and I want to carry on
  void modeless(Component parent, String message, String title) {
    JDialog dialog = new JOptionPane(message, JOptionPane.INFORMATION_MESSAGE).createDialog(parent, title);
    dialog.setModal(false);
    dialog.setVisible(true);
  }

  // close a dialog automatically after a delay
  // dismiss a JDialog with a timeout
  // make the popup vanish by itself after 3 seconds
  void autoClose(JDialog dialog, int millis) {
    javax.swing.Timer timer = new javax.swing.Timer(millis, event -> dialog.dispose());
    timer.setRepeats(false);
    timer.start();
    dialog.setVisible(true);
  }

  // show a message dialog above all windows
  // make a JOptionPane always on top
  // the alert gets hidden behind other applications
  void topMessage(String message, String title) {
    JDialog dialog = new JOptionPane(message, JOptionPane.INFORMATION_MESSAGE).createDialog(title);
    dialog.setAlwaysOnTop(true);
    dialog.setVisible(true);
    dialog.dispose();
  }

  // translate the JOptionPane buttons
  // override the Yes, No and Cancel labels through UIManager
  // show "Oui" and "Non" in all confirm popups
  void translateButtons(String yes, String no, String cancel) {
    UIManager.put("OptionPane.yesButtonText", yes);
    UIManager.put("OptionPane.noButtonText", no);
    UIManager.put("OptionPane.cancelButtonText", cancel);
  }

  // make a dialog block only its parent window
  // use document modality for a JDialog
  // my modal popup freezes all the other frames too
  void documentModal(JDialog dialog) {
    dialog.setModalityType(Dialog.ModalityType.DOCUMENT_MODAL);
  }

  // create a progress monitor
  // pop up a cancellable progress dialog for a long task
  // show "Copying..." with a bar and a Cancel button
  void progressMonitor(Component parent, String message, int total) {
    ProgressMonitor monitor = new ProgressMonitor(parent, message, null, 0, total);
  }

  // show a progress dialog while reading a stream
  // consume input through a ProgressMonitorInputStream
  // give feedback in the GUI when a huge file is loading
  void monitorStream(Component parent, String message, InputStream input) throws Exception {
    byte[] data;
    try (InputStream monitored = new ProgressMonitorInputStream(parent, message, input)) {
      data = monitored.readAllBytes();
    }
  }

  // show a please wait dialog
  // open a small JDialog with a busy bar
  // tell the user that something is loading in a popup
  void waitDialog(JFrame owner) {
    JProgressBar bar = new JProgressBar();
    bar.setIndeterminate(true);
    JDialog dialog = new JDialog(owner, "Please wait");
    dialog.add(bar);
    dialog.pack();
    dialog.setLocationRelativeTo(owner);
    dialog.setVisible(true);
  }

  // set the starting directory of a file chooser
  // change the current folder of a JFileChooser
  // the open dialog always begins in Documents
  void chooserDirectory(JFileChooser chooser, File directory) {
    chooser.setCurrentDirectory(directory);
  }

  // suggest a default file name in a save dialog
  // preselect a file in a JFileChooser
  // have "report.csv" already typed in the name box
  void chooserName(JFileChooser chooser, String fileName) {
    chooser.setSelectedFile(new File(fileName));
  }

  // set the title of a file chooser
  // change the caption of the JFileChooser dialog
  // say "Select an image" instead of "Open" at the top of the picker
  void chooserTitle(JFileChooser chooser, String title) {
    chooser.setDialogTitle(title);
  }

  // remove the All Files filter
  // turn off the accept-all option of a JFileChooser
  // users can still switch the picker to any file type
  void noAllFiles(JFileChooser chooser) {
    chooser.setAcceptAllFileFilterUsed(false);
  }

  // show hidden files in a file chooser
  // disable file hiding in JFileChooser
  // dotfiles are missing from the open dialog
  void chooserHidden(JFileChooser chooser) {
    chooser.setFileHidingEnabled(false);
  }

  // let a chooser select both files and folders
  // set the JFileChooser selection mode to files and directories
  // the picker should accept either a document or a whole directory
  void chooserBoth(JFileChooser chooser) {
    chooser.setFileSelectionMode(JFileChooser.FILES_AND_DIRECTORIES);
  }

  // add another file type to a chooser
  // register an additional choosable filter on a JFileChooser
  // offer both PDF and CSV in the type dropdown
  void chooserAddFilter(JFileChooser chooser, String description, String extension) {
    chooser.addChoosableFileFilter(new FileNameExtensionFilter(description, extension));
  }

  // get the path of the chosen file
  // read the selection of a JFileChooser as a Path
  // which file did the user pick in the dialog
  void chosenPath(JFileChooser chooser) {
    Path path = chooser.getSelectedFile().toPath();
  }

  // add a missing extension to the chosen file
  // append the suffix after a JFileChooser save dialog
  // the user typed "notes" but the file should be notes.txt
  void chosenExtension(JFileChooser chooser, String extension) {
    File file = chooser.getSelectedFile();
    if (!file.getName().toLowerCase(Locale.ROOT).endsWith("." + extension.toLowerCase(Locale.ROOT))) {
      file = new File(file.getParentFile(), file.getName() + "." + extension);
    }
  }

  // confirm before overwriting a file
  // ask with JOptionPane whether to replace an existing file
  // the save dialog silently clobbers files that are already there
  void confirmOverwrite(Component parent, File file) {
    boolean proceed = !file.exists()
        || JOptionPane.showConfirmDialog(parent, "Replace " + file.getName() + "?", "Confirm", JOptionPane.YES_NO_OPTION) == JOptionPane.YES_OPTION;
  }

  // show a file chooser with a custom button label
  // change the approve text of a JFileChooser
  // the picker should say "Import" rather than "Open"
  void chooserApprove(JFileChooser chooser, Component parent, String label) {
    boolean approved = chooser.showDialog(parent, label) == JFileChooser.APPROVE_OPTION;
  }

  // remember the last folder in a file chooser
  // persist the JFileChooser directory in Preferences
  // reopen the picker where the user was last time
  void chooserRemember(Component parent, Preferences prefs) {
    JFileChooser chooser = new JFileChooser(prefs.get("lastDirectory", null));
    File file = null;
    if (chooser.showOpenDialog(parent) == JFileChooser.APPROVE_OPTION) {
      file = chooser.getSelectedFile();
      prefs.put("lastDirectory", chooser.getCurrentDirectory().getPath());
    }
  }

  // add a preview panel to a file chooser
  // set an accessory component on a JFileChooser
  // show extra options beside the file list
  void chooserAccessory(JFileChooser chooser, JComponent preview) {
    chooser.setAccessory(preview);
  }

  // get the user's Documents folder
  // ask FileSystemView for the default directory
  // where is My Documents on Windows
  void documentsFolder() {
    File documents = FileSystemView.getFileSystemView().getDefaultDirectory();
  }

  // get the display name of a drive
  // read a file's name as the system file browser shows it
  // turn C:\ into "Local Disk (C:)"
  void displayName(File file) {
    String name = FileSystemView.getFileSystemView().getSystemDisplayName(file);
  }

  // listen for color chooser changes
  // react to each selection in an embedded JColorChooser
  // preview the colour live while the user is picking
  void colorChanges(JColorChooser chooser, Consumer<Color> handler) {
    chooser.getSelectionModel().addChangeListener(event -> handler.accept(chooser.getColor()));
  }

  // use the Nimbus look and feel
  // install the Nimbus theme with UIManager
  // a more modern built-in skin than Metal
  void nimbus() throws Exception {
    UIManager.setLookAndFeel(new NimbusLookAndFeel());
  }

  // use the cross-platform look and feel
  // go back to the default Metal theme
  // make my Swing app look identical on every OS
  void metal() throws Exception {
    UIManager.setLookAndFeel(UIManager.getCrossPlatformLookAndFeelClassName());
  }

  // list the installed look and feels
  // get the names of all available Swing themes
  // which skins can I offer in a settings menu
  void listThemes() {
    List<String> names = new ArrayList<>();
    for (UIManager.LookAndFeelInfo info : UIManager.getInstalledLookAndFeels()) {
      names.add(info.getName());
    }
  }

  // get the current look and feel
  // read the name of the active Swing theme
  // am I running with Metal, Nimbus or Windows
  void currentTheme() {
    String name = UIManager.getLookAndFeel().getName();
  }

  // set the default font for the whole Swing application
  // replace every font in the UIManager defaults
  // all the text in my GUI is too small
  void globalFont(Font font) {
    for (Object key : Collections.list(UIManager.getDefaults().keys())) {
      if (UIManager.get(key) instanceof Font) {
        UIManager.put(key, new FontUIResource(font));
      }
    }
  }

  // override a look and feel default
  // put a value in UIManager for all components of a type
  // change Button.background everywhere at once
  void uiDefault(String key, Object value) {
    UIManager.put(key, value);
  }

  // get the default panel background color
  // look up the theme's standard grey in UIManager
  // how do I reset a component to the normal window colour
  void defaultBackground() {
    Color background = UIManager.getColor("Panel.background");
  }

  // get the standard warning icon
  // reuse the JOptionPane exclamation image from UIManager
  // put the built-in yellow triangle on my own label
  void warningIcon() {
    Icon icon = UIManager.getIcon("OptionPane.warningIcon");
  }

  // turn off bold fonts in the Metal theme
  // set swing.boldMetal to false
  // why are all my labels and buttons bold by default
  void noBoldMetal() {
    UIManager.put("swing.boldMetal", Boolean.FALSE);
  }

  // let the look and feel draw the title bar
  // use themed window decorations on new JFrames
  // the frame border stays native after changing the skin
  void themedDecorations() {
    JFrame.setDefaultLookAndFeelDecorated(true);
  }

  // use the macOS screen menu bar
  // move the JMenuBar to the top of the screen on a Mac
  // my menus appear inside the window on OS X
  void macMenu() {
    System.setProperty("apple.laf.useScreenMenuBar", "true");
  }

  // scale a Swing UI for high DPI
  // set the Java 2D UI scale before any window is created
  // everything is tiny on my 4K monitor
  void uiScale(int scale) {
    System.setProperty("sun.java2d.uiScale", String.valueOf(scale));
  }

  // check if on the event dispatch thread
  // test whether the current thread is Swing's EDT
  // is it safe to touch the GUI from here
  void isEdt() {
    boolean onEdt = SwingUtilities.isEventDispatchThread();
  }

  // get a value from the EDT
  // run a Callable on the Swing thread and wait for its result
  // a worker thread needs to read what is in a form field
  <T> void callOnEdt(Callable<T> callable) throws Exception {
    FutureTask<T> task = new FutureTask<>(callable);
    SwingUtilities.invokeLater(task);
    T result = task.get();
  }

  // handle a CompletableFuture result on the Swing thread
  // use invokeLater as the executor of an async callback
  // update the GUI when my future finishes
  <T> void futureOnEdt(CompletableFuture<T> future, Consumer<T> handler) {
    future.thenAcceptAsync(handler, SwingUtilities::invokeLater);
  }

  // publish intermediate results from a SwingWorker
  // stream lines into a text area with publish and process
  // show output as it arrives without freezing the window
  void workerPublish(Iterable<String> lines, JTextArea area) {
    new SwingWorker<Void, String>() {
      @Override
      protected Void doInBackground() {
        lines.forEach(line -> publish(line));
        return null;
      }

      @Override
      protected void process(List<String> chunks) {
        chunks.forEach(line -> area.append(line + "\n"));
      }
    }.execute();
  }

  // cancel a SwingWorker
  // interrupt a running background GUI task
  // make the Stop button abort the worker
  <T, V> void cancelWorker(SwingWorker<T, V> worker) {
    worker.cancel(true);
  }

  // run code when a SwingWorker finishes
  // listen for the DONE state of a worker
  // re-enable the button after the background job ends
  <T, V> void workerDone(SwingWorker<T, V> worker, Runnable action) {
    worker.addPropertyChangeListener(event -> {
      if (event.getNewValue() == SwingWorker.StateValue.DONE) {
        action.run();
      }
    });
  }

  // stop a Swing timer
  // halt the ticks of a javax.swing.Timer
  // pause my animation
  void stopTimer(javax.swing.Timer timer) {
    timer.stop();
  }

  // restart a Swing timer
  // reset the countdown of a javax.swing.Timer
  // debounce typing so that the search fires after a pause
  void restartTimer(javax.swing.Timer timer) {
    timer.restart();
  }

  // change the delay of a Swing timer
  // set a new interval on a running javax.swing.Timer
  // speed the game up at each level
  void timerDelay(javax.swing.Timer timer, int millis) {
    timer.setDelay(millis);
  }

  // show a live clock in a label
  // refresh a JLabel with the current time every second
  // a ticking HH:mm:ss display in my window
  void clock(JLabel label) {
    java.time.format.DateTimeFormatter format = java.time.format.DateTimeFormatter.ofPattern("HH:mm:ss");
    new javax.swing.Timer(1000, event -> label.setText(java.time.LocalTime.now().format(format))).start();
  }

  // animate a panel at 60 frames per second
  // run a Swing game loop that updates and repaints
  // Thread.sleep in my drawing loop freezes the window
  void gameLoop(JPanel panel, Runnable update) {
    new javax.swing.Timer(16, event -> {
      update.run();
      panel.repaint();
    }).start();
  }

  // get the selected internal frame
  // find the active child window of a JDesktopPane
  // which MDI document is the user working in
  void selectedInternal(JDesktopPane desktop) {
    JInternalFrame active = desktop.getSelectedFrame();
  }

  // maximize an internal frame
  // make a JInternalFrame fill its desktop pane
  // open an MDI child at full size
  void maximizeInternal(JInternalFrame frame) throws Exception {
    frame.setMaximum(true);
  }
}
