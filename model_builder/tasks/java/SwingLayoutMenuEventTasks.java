import java.awt.*;
import java.awt.event.*;
import java.util.*;
import java.util.List;
import java.util.function.*;
import javax.swing.*;
import javax.swing.border.*;
import javax.swing.event.*;

class SwingLayoutMenuEventTasks {
  // use a FlowLayout
  // line components up left to right with gaps
  // my buttons are centred and I want them to start at the left
  void flow(JPanel panel, int gap) {
    panel.setLayout(new FlowLayout(FlowLayout.LEFT, gap, gap));
  }

  // center a component in a panel
  // use GridBagLayout to centre one child both ways
  // keep the login form in the middle when the window is resized
  void centerChild(JPanel panel, Component component) {
    panel.setLayout(new GridBagLayout());
    panel.add(component);
  }

  // make a component fill its panel
  // stretch a child to its parent with BorderLayout.CENTER
  // my text area does not grow with the window
  void fillParent(JPanel panel, Component component) {
    panel.setLayout(new BorderLayout());
    panel.add(component, BorderLayout.CENTER);
  }

  // put one component on the left and one on the right
  // push two controls apart with horizontal glue
  // Help at one end of the row and OK at the other
  void glue(Component left, Component right) {
    Box row = Box.createHorizontalBox();
    row.add(left);
    row.add(Box.createHorizontalGlue());
    row.add(right);
  }

  // add vertical space between components
  // insert a strut in a BoxLayout column
  // my stacked buttons touch each other
  void strut(JPanel panel, int height) {
    panel.add(Box.createVerticalStrut(height));
  }

  // center a component in a BoxLayout
  // set the X alignment of a child to the centre
  // labels in my vertical box hug the left side
  void boxCenter(JComponent component) {
    component.setAlignmentX(Component.CENTER_ALIGNMENT);
  }

  // stop a component from stretching vertically
  // cap the maximum height at the preferred one in a BoxLayout
  // my text field becomes enormously tall
  void capHeight(JComponent component) {
    component.setMaximumSize(new Dimension(Integer.MAX_VALUE, component.getPreferredSize().height));
  }

  // span several columns in a GridBagLayout
  // set gridwidth so that a component covers multiple cells
  // what is the Swing equivalent of colspan
  void span(JPanel panel, Component component, int row, int columns) {
    GridBagConstraints constraints = new GridBagConstraints();
    constraints.gridx = 0;
    constraints.gridy = row;
    constraints.gridwidth = columns;
    constraints.fill = GridBagConstraints.HORIZONTAL;
    panel.add(component, constraints);
  }

  // anchor a GridBagLayout component to the top left
  // give a cell weight and a FIRST_LINE_START anchor
  // everything clumps in the middle of my grid bag panel
  void anchor(JPanel panel, Component component) {
    GridBagConstraints constraints = new GridBagConstraints();
    constraints.anchor = GridBagConstraints.FIRST_LINE_START;
    constraints.weightx = 1;
    constraints.weighty = 1;
    panel.add(component, constraints);
  }

  // build a form of labels and fields
  // lay out caption and input pairs in two aligned columns
  // a tidy Name / Email / Phone entry panel
  void form(Map<String, JComponent> fields) {
    JPanel form = new JPanel(new GridLayout(0, 2, 8, 8));
    fields.forEach((caption, field) -> {
      form.add(new JLabel(caption));
      form.add(field);
    });
  }

  // use a GroupLayout
  // align a label and a field on their baseline with automatic gaps
  // hand-write the layout that the NetBeans designer generates
  void group(JPanel panel, JLabel label, JComponent field) {
    GroupLayout layout = new GroupLayout(panel);
    panel.setLayout(layout);
    layout.setAutoCreateGaps(true);
    layout.setAutoCreateContainerGaps(true);
    layout.setHorizontalGroup(layout.createSequentialGroup().addComponent(label).addComponent(field));
    layout.setVerticalGroup(layout.createParallelGroup(GroupLayout.Alignment.BASELINE).addComponent(label).addComponent(field));
  }

  // go to the next card
  // advance a CardLayout by one panel
  // the Next button of a wizard
  void nextCard(JPanel cards) {
    ((CardLayout) cards.getLayout()).next(cards);
  }

  // overlap components in layers
  // add a child to a JLayeredPane above the others
  // float a badge on top of a picture
  void layered(JLayeredPane pane, Component component, Rectangle bounds) {
    component.setBounds(bounds);
    pane.add(component, JLayeredPane.PALETTE_LAYER);
  }

  // bring a component to the front
  // change the z-order of a child in its container
  // the card I am dragging is drawn behind the others
  void zOrder(Container parent, Component component) {
    parent.setComponentZOrder(component, 0);
    parent.repaint();
  }

  // add a component at runtime
  // insert a child into a visible JPanel and revalidate
  // new buttons show up only after I resize the window
  void addLive(JPanel panel, Component component) {
    panel.add(component);
    panel.revalidate();
    panel.repaint();
  }

  // remove a component from a panel
  // take a child out of a JPanel and refresh
  // the deleted button is still painted on screen
  void removeLive(JPanel panel, Component component) {
    panel.remove(component);
    panel.revalidate();
    panel.repaint();
  }

  // repaint a component
  // ask Swing to call paintComponent again
  // my drawing does not update after the data changes
  void repaint(JComponent component) {
    component.repaint();
  }

  // toggle a component's visibility
  // show or hide a JPanel
  // make the advanced options collapse and expand
  void toggleVisible(JComponent component) {
    component.setVisible(!component.isVisible());
  }

  // make a panel transparent
  // turn off the opaque background of a JPanel
  // a grey rectangle covers my background image
  void transparent(JPanel panel) {
    panel.setOpaque(false);
  }

  // set a background image on a panel
  // paint a stretched picture behind a JPanel's children
  // give my window a wallpaper
  void backgroundImage(Image image) {
    JPanel panel = new JPanel() {
      @Override
      protected void paintComponent(Graphics graphics) {
        super.paintComponent(graphics);
        graphics.drawImage(image, 0, 0, getWidth(), getHeight(), null);
      }
    };
  }

  // lay out a UI right to left
  // apply RTL component orientation to a container
  // mirror my form for Arabic or Hebrew
  void rightToLeft(Container container) {
    container.applyComponentOrientation(ComponentOrientation.RIGHT_TO_LEFT);
  }

  // get all components in a container recursively
  // collect every descendant of a JFrame or JPanel
  // getComponents misses the controls in nested panels
  void descendants(Container root) {
    List<Component> all = new ArrayList<>(Arrays.asList(root.getComponents()));
    for (int i = 0; i < all.size(); i++) {
      if (all.get(i) instanceof Container) {
        Collections.addAll(all, ((Container) all.get(i)).getComponents());
      }
    }
  }

  // find the enclosing scroll pane
  // get a component's ancestor of class JScrollPane
  // climb from a table up to the scroller around it
  void enclosingScroll(Component component) {
    JScrollPane scrollPane = (JScrollPane) SwingUtilities.getAncestorOfClass(JScrollPane.class, component);
  }

  // find the component at a point
  // get the deepest child under given coordinates
  // which control is beneath the mouse in this panel
  void componentAt(Container parent, int x, int y) {
    Component hit = SwingUtilities.getDeepestComponentAt(parent, x, y);
  }

  // get a component's position on screen
  // read the absolute desktop coordinates of a control
  // getLocation is relative to the parent and I need the monitor position
  void onScreen(Component component) {
    Point location = component.getLocationOnScreen();
  }

  // attach data to a Swing component
  // store a client property on a JComponent
  // remember which record ID belongs to each button
  void clientProperty(JComponent component, String key, Object value) {
    component.putClientProperty(key, value);
  }

  // remove a component's border
  // give a JComponent an empty border
  // get rid of the outline around my scroll pane
  void noBorder(JComponent component) {
    component.setBorder(BorderFactory.createEmptyBorder());
  }

  // add a border on the bottom only
  // underline a component with a MatteBorder
  // a text box with just a line beneath it
  void bottomBorder(JComponent component, int thickness, Color color) {
    component.setBorder(BorderFactory.createMatteBorder(0, 0, thickness, 0, color));
  }

  // combine a border with padding
  // nest an empty border inside a line with CompoundBorder
  // the content touches the outline I added
  void compound(JComponent component, Color color, int padding) {
    component.setBorder(BorderFactory.createCompoundBorder(
        BorderFactory.createLineBorder(color), BorderFactory.createEmptyBorder(padding, padding, padding, padding)));
  }

  // add an etched border
  // frame a JPanel with a grooved line
  // the classic engraved outline around a group of controls
  void etched(JComponent component) {
    component.setBorder(BorderFactory.createEtchedBorder());
  }

  // add a dashed border
  // outline a JComponent with a broken line
  // mark a panel as a drop zone with dashes
  void dashed(JComponent component, Color color) {
    component.setBorder(BorderFactory.createDashedBorder(color, 5, 3));
  }

  // restore a text field's default border
  // reset the JTextField outline from UIManager
  // undo the red frame after the input becomes valid
  void defaultBorder(JTextField field) {
    field.setBorder(UIManager.getBorder("TextField.border"));
  }

  // add a horizontal separator line
  // put a JSeparator in a panel
  // something like an hr between two sections of a form
  void separator(JPanel panel) {
    panel.add(new JSeparator(SwingConstants.HORIZONTAL));
  }

  // always show the vertical scroll bar
  // set the JScrollPane policy to keep the scrollbar visible
  // the layout jumps whenever the scroller appears
  void alwaysScroll(JScrollPane scrollPane) {
    scrollPane.setVerticalScrollBarPolicy(ScrollPaneConstants.VERTICAL_SCROLLBAR_ALWAYS);
  }

  // hide the horizontal scroll bar
  // make a JScrollPane scroll only vertically
  // I never want a sideways scroller
  void neverScroll(JScrollPane scrollPane) {
    scrollPane.setHorizontalScrollBarPolicy(ScrollPaneConstants.HORIZONTAL_SCROLLBAR_NEVER);
  }

  // scroll a scroll pane to the top
  // reset the JScrollPane viewport to the origin
  // my long form opens halfway down
  void scrollTop(JScrollPane scrollPane) {
    SwingUtilities.invokeLater(() -> scrollPane.getViewport().setViewPosition(new Point(0, 0)));
  }

  // scroll a component into view
  // reveal a child inside a JScrollPane
  // jump to the field that failed validation
  void reveal(JComponent component) {
    component.scrollRectToVisible(new Rectangle(component.getSize()));
  }

  // synchronize two scroll panes
  // share one scrollbar model between JScrollPanes
  // both sides of my diff view should move together
  void syncScroll(JScrollPane first, JScrollPane second) {
    second.getVerticalScrollBar().setModel(first.getVerticalScrollBar().getModel());
  }

  // listen for scrolling
  // add an AdjustmentListener to a JScrollPane's bar
  // get told the position as the user moves down the page
  void onScroll(JScrollPane scrollPane, IntConsumer handler) {
    scrollPane.getVerticalScrollBar().addAdjustmentListener(event -> handler.accept(event.getValue()));
  }

  // check if a scroll pane is at the bottom
  // compare the JScrollBar value and extent with its maximum
  // has the user reached the end so I can load more
  void atBottom(JScrollPane scrollPane) {
    JScrollBar bar = scrollPane.getVerticalScrollBar();
    boolean atBottom = bar.getValue() + bar.getVisibleAmount() >= bar.getMaximum();
  }

  // change the content of a scroll pane
  // set the viewport view of a JScrollPane
  // calling add on the scroller shows nothing
  void viewportView(JScrollPane scrollPane, Component content) {
    scrollPane.setViewportView(content);
  }

  // move the divider of a split pane
  // set the JSplitPane divider location in pixels
  // make the sidebar 200 wide
  void divider(JSplitPane splitPane, int position) {
    splitPane.setDividerLocation(position);
  }

  // add collapse arrows to a split pane
  // make a JSplitPane one-touch expandable
  // let users hide the sidebar with a single click on the divider
  void oneTouch(JSplitPane splitPane) {
    splitPane.setOneTouchExpandable(true);
  }

  // add a tab and select it
  // open a new JTabbedPane page in the foreground
  // the document I just opened stays behind the current tab
  void addTab(JTabbedPane tabs, String title, Component content) {
    tabs.addTab(title, content);
    tabs.setSelectedComponent(content);
  }

  // switch to a tab
  // select a JTabbedPane page by index
  // a button that takes the user to the second tab
  void selectTab(JTabbedPane tabs, int index) {
    tabs.setSelectedIndex(index);
  }

  // get the title of the current tab
  // read the caption of the selected JTabbedPane page
  // what is the open tab called
  void tabTitle(JTabbedPane tabs) {
    String title = tabs.getTitleAt(tabs.getSelectedIndex());
  }

  // close the current tab
  // remove the selected page of a JTabbedPane
  // what Ctrl+W should do in my tabbed editor
  void closeTab(JTabbedPane tabs) {
    int index = tabs.getSelectedIndex();
    if (index >= 0) {
      tabs.removeTabAt(index);
    }
  }

  // rename a tab
  // change the title of a JTabbedPane page
  // add an asterisk to the tab of an unsaved document
  void renameTab(JTabbedPane tabs, int index, String title) {
    tabs.setTitleAt(index, title);
  }

  // disable a tab
  // grey out one page of a JTabbedPane
  // keep non-admins from opening the Settings tab
  void disableTab(JTabbedPane tabs, int index) {
    tabs.setEnabledAt(index, false);
  }

  // find a tab by its title
  // get the JTabbedPane index for a caption
  // is this file already open in some tab
  void findTab(JTabbedPane tabs, String title) {
    int index = tabs.indexOfTab(title);
  }

  // add a close button to a tab
  // give a JTabbedPane page a custom header with an x
  // closable tabs like in a browser
  void closableTab(JTabbedPane tabs, int index) {
    Component content = tabs.getComponentAt(index);
    JButton close = new JButton("x");
    close.setMargin(new Insets(0, 4, 0, 4));
    close.addActionListener(event -> tabs.remove(content));
    Box header = Box.createHorizontalBox();
    header.add(new JLabel(tabs.getTitleAt(index) + " "));
    header.add(close);
    tabs.setTabComponentAt(index, header);
  }

  // put tabs on the left side
  // change the tab placement of a JTabbedPane
  // list the pages vertically like a settings sidebar
  void tabsLeft(JTabbedPane tabs) {
    tabs.setTabPlacement(JTabbedPane.LEFT);
  }

  // scroll tabs instead of wrapping them
  // use the scroll layout policy on a JTabbedPane
  // many open tabs pile up into several rows
  void scrollTabs(JTabbedPane tabs) {
    tabs.setTabLayoutPolicy(JTabbedPane.SCROLL_TAB_LAYOUT);
  }

  // add a menu item
  // append a JMenuItem with a handler to a JMenu
  // put an Exit command in the File menu
  void menuItem(JMenu menu, String label, Runnable action) {
    JMenuItem item = new JMenuItem(label);
    item.addActionListener(event -> action.run());
    menu.add(item);
  }

  // add a submenu
  // nest a JMenu inside another
  // a Recent Files entry that opens more choices
  void submenu(JMenu menu, String label) {
    JMenu submenu = new JMenu(label);
    menu.add(submenu);
  }

  // add a separator to a menu
  // divide JMenu items into groups
  // draw a line above Exit
  void menuSeparator(JMenu menu) {
    menu.addSeparator();
  }

  // add a checkbox menu item
  // put a JCheckBoxMenuItem toggle in a menu
  // View > Word Wrap with a tick beside it
  void checkItem(JMenu menu, String label, Consumer<Boolean> handler) {
    JCheckBoxMenuItem item = new JCheckBoxMenuItem(label);
    item.addItemListener(event -> handler.accept(item.isSelected()));
    menu.add(item);
  }

  // add radio button menu items
  // group JRadioButtonMenuItems so that only one is chosen
  // a menu for picking Easy, Medium or Hard
  void radioItems(JMenu menu, List<String> labels, Consumer<String> handler) {
    ButtonGroup group = new ButtonGroup();
    for (String label : labels) {
      JRadioButtonMenuItem item = new JRadioButtonMenuItem(label);
      item.addActionListener(event -> handler.accept(label));
      group.add(item);
      menu.add(item);
    }
  }

  // right-align a menu in the menu bar
  // add glue before the last JMenu
  // put Help at the far end of the bar
  void rightMenu(JMenuBar menuBar, JMenu menu) {
    menuBar.add(Box.createHorizontalGlue());
    menuBar.add(menu);
  }

  // show a popup menu below a button
  // open a JPopupMenu under a component
  // make a dropdown button
  void dropdown(JPopupMenu menu, JButton button) {
    menu.show(button, 0, button.getHeight());
  }

  // show a popup menu at the mouse position
  // open a JPopupMenu when the event is the popup trigger
  // display my context menu where the user right-clicked
  void popupAtMouse(JPopupMenu menu, MouseEvent event) {
    if (event.isPopupTrigger()) {
      menu.show(event.getComponent(), event.getX(), event.getY());
    }
  }

  // lock a toolbar in place
  // make a JToolBar non-floatable
  // remove the drag handle from the button strip
  void lockToolbar(JToolBar toolBar) {
    toolBar.setFloatable(false);
  }

  // show tooltips immediately
  // set the initial delay of the ToolTipManager to zero
  // hover hints take too long to appear
  void tipsNow() {
    ToolTipManager.sharedInstance().setInitialDelay(0);
  }

  // keep tooltips visible longer
  // raise the dismiss delay of the ToolTipManager
  // the hover hint vanishes before I finish reading
  void tipsLonger(int millis) {
    ToolTipManager.sharedInstance().setDismissDelay(millis);
  }

  // detect a right click
  // check whether a MouseEvent came from the secondary button
  // tell left and right mouse buttons apart
  void rightClick(MouseEvent event) {
    boolean rightClick = SwingUtilities.isRightMouseButton(event);
  }

  // check if Ctrl is held during a click
  // test the control modifier of an InputEvent
  // treat Ctrl+click differently from a plain one
  void ctrlDown(InputEvent event) {
    boolean ctrlHeld = event.isControlDown();
  }

  // change a component's color on hover
  // handle mouseEntered and mouseExited to highlight a control
  // light up a button while the pointer is over it
  void hover(JComponent component, Color hoverColor) {
    Color normal = component.getBackground();
    component.addMouseListener(new MouseAdapter() {
      @Override
      public void mouseEntered(MouseEvent event) {
        component.setBackground(hoverColor);
      }

      @Override
      public void mouseExited(MouseEvent event) {
        component.setBackground(normal);
      }
    });
  }

  // track mouse movement
  // add a MouseMotionListener for mouseMoved
  // show live pointer coordinates over my canvas
  void mouseMoves(Component component, Consumer<Point> handler) {
    component.addMouseMotionListener(new MouseMotionAdapter() {
      @Override
      public void mouseMoved(MouseEvent event) {
        handler.accept(event.getPoint());
      }
    });
  }

  // show the hand cursor over a component
  // use the pointing finger mouse pointer on a control
  // make something look clickable on hover
  void handCursor(Component component) {
    component.setCursor(Cursor.getPredefinedCursor(Cursor.HAND_CURSOR));
  }

  // reset the mouse cursor
  // go back to the default arrow pointer
  // the hourglass stays after my task has finished
  void resetCursor(Component component) {
    component.setCursor(Cursor.getDefaultCursor());
  }

  // check if the Enter key was pressed
  // compare a KeyEvent's code with VK_ENTER
  // did the user hit Return in my keyPressed handler
  void isEnter(KeyEvent event) {
    boolean enter = event.getKeyCode() == KeyEvent.VK_ENTER;
  }

  // get the direction from an arrow key
  // turn a KeyEvent into x and y steps
  // move the player with up, down, left and right
  void arrows(KeyEvent event) {
    int code = event.getKeyCode();
    int dx = code == KeyEvent.VK_LEFT ? -1 : code == KeyEvent.VK_RIGHT ? 1 : 0;
    int dy = code == KeyEvent.VK_UP ? -1 : code == KeyEvent.VK_DOWN ? 1 : 0;
  }

  // track which keys are held down
  // keep a set of pressed key codes with a KeyListener
  // my game must handle two keys at the same time
  void heldKeys(Component component, Set<Integer> pressed) {
    component.addKeyListener(new KeyAdapter() {
      @Override
      public void keyPressed(KeyEvent event) {
        pressed.add(event.getKeyCode());
      }

      @Override
      public void keyReleased(KeyEvent event) {
        pressed.remove(event.getKeyCode());
      }
    });
  }

  // get the name of a key
  // convert a key code to readable text
  // show "Space" rather than 32 in the controls menu
  void keyName(int keyCode) {
    String name = KeyEvent.getKeyText(keyCode);
  }

  // let a panel receive key events
  // make a JPanel focusable and give it the focus
  // my KeyListener never fires
  void focusablePanel(JPanel panel) {
    panel.setFocusable(true);
    panel.requestFocusInWindow();
  }

  // listen for keys in the whole application
  // register a KeyEventDispatcher with the focus manager
  // catch keystrokes whichever component has the focus
  void globalKeys(Consumer<KeyEvent> handler) {
    KeyboardFocusManager.getCurrentKeyboardFocusManager().addKeyEventDispatcher(event -> {
      handler.accept(event);
      return false;
    });
  }

  // parse a keyboard shortcut
  // create a KeyStroke from its description
  // turn "control shift S" into something I can bind
  void parseStroke(String description) {
    KeyStroke stroke = KeyStroke.getKeyStroke(description);
  }

  // remove a default key binding
  // map a KeyStroke to "none" in a component's InputMap
  // stop the space bar from pressing my button
  void unbind(JComponent component, KeyStroke stroke) {
    component.getInputMap().put(stroke, "none");
  }

  // bind an action to a key release
  // register an on-release KeyStroke for the whole window
  // stop the paddle when the player lets go of the key
  void bindRelease(JComponent component, int keyCode, Action action) {
    KeyStroke stroke = KeyStroke.getKeyStroke(keyCode, 0, true);
    component.getInputMap(JComponent.WHEN_IN_FOCUSED_WINDOW).put(stroke, stroke);
    component.getActionMap().put(stroke, action);
  }

  // run code when a field loses focus
  // add a FocusListener for focusLost
  // what is the Swing version of onblur
  void onBlur(JComponent field, Runnable action) {
    field.addFocusListener(new FocusAdapter() {
      @Override
      public void focusLost(FocusEvent event) {
        action.run();
      }
    });
  }

  // move to the next field on Enter
  // transfer focus when a JTextField fires its action
  // make Return behave like Tab in a data entry form
  void enterAsTab(JTextField field) {
    field.addActionListener(event -> field.transferFocus());
  }

  // skip a component in the tab order
  // make a control non-focusable
  // clicking a toolbar button steals the keyboard from my canvas
  void notFocusable(Component component) {
    component.setFocusable(false);
  }

  // listen for mouse events in the whole application
  // add a global AWTEventListener for clicks
  // reset an idle timer on any click in any window
  void globalMouse(AWTEventListener listener) {
    Toolkit.getDefaultToolkit().addAWTEventListener(listener, AWTEvent.MOUSE_EVENT_MASK);
  }

  // enable drag and drop from a list
  // let JList items be dragged out
  // pull an entry from the list into a text box with the mouse
  <T> void dragList(JList<T> list) {
    list.setDragEnabled(true);
  }

  // set a component's accessible name
  // describe a Swing control for screen readers
  // my icon-only button is announced as just "button"
  void accessibleName(JComponent component, String name) {
    component.getAccessibleContext().setAccessibleName(name);
  }

  // place two panels side by side
  // split a row into equal halves with GridLayout
  // show the editor and the preview next to each other
  void halves(JPanel left, JPanel right) {
    JPanel row = new JPanel(new GridLayout(1, 2));
    row.add(left);
    row.add(right);
  }

  // keep a component at its preferred size
  // wrap a control in a FlowLayout panel before adding it
  // my button is stretched over the whole cell
  void wrapPreferred(Container parent, Component component) {
    JPanel wrapper = new JPanel(new FlowLayout());
    wrapper.add(component);
    parent.add(wrapper);
  }

  // add padding around GridBagLayout cells
  // set the insets of GridBagConstraints
  // the controls in my grid bag form are crammed together
  void cellInsets(GridBagConstraints constraints, int padding) {
    constraints.insets = new Insets(padding, padding, padding, padding);
  }

  // get the visible card
  // find which panel a CardLayout is showing
  // what page of the wizard is the user on
  void visibleCard(JPanel cards) {
    Optional<Component> current = Arrays.stream(cards.getComponents()).filter(Component::isVisible).findFirst();
  }

  // center the title of a titled border
  // justify a TitledBorder's caption in the middle
  // the group box heading should not sit at the left
  void centerTitle(TitledBorder border) {
    border.setTitleJustification(TitledBorder.CENTER);
  }

  // add a bevel border
  // give a JPanel a raised 3D edge
  // make a tile look like an unpressed Minesweeper square
  void bevel(JComponent component) {
    component.setBorder(BorderFactory.createRaisedBevelBorder());
  }

  // keep a split pane's proportions on resize
  // set the resize weight of a JSplitPane
  // all the extra space goes to the right side when the window grows
  void resizeWeight(JSplitPane splitPane, double weight) {
    splitPane.setResizeWeight(weight);
  }

  // make a scroll pane transparent
  // turn off the opaque viewport of a JScrollPane
  // the scroller hides the wallpaper behind it
  void clearScroll(JScrollPane scrollPane) {
    scrollPane.setOpaque(false);
    scrollPane.getViewport().setOpaque(false);
  }

  // add a tab with an icon and tooltip
  // put an image on a new JTabbedPane page header
  // show a gear picture on the Settings tab
  void iconTab(JTabbedPane tabs, String title, Icon icon, Component content, String tip) {
    tabs.addTab(title, icon, content, tip);
  }

  // run code when a menu opens
  // add a MenuListener to a JMenu
  // rebuild the Recent Files entries just before they are shown
  void menuOpens(JMenu menu, Runnable action) {
    menu.addMenuListener(new MenuListener() {
      @Override
      public void menuSelected(MenuEvent event) {
        action.run();
      }

      @Override
      public void menuDeselected(MenuEvent event) {}

      @Override
      public void menuCanceled(MenuEvent event) {}
    });
  }

  // drag a component with the mouse
  // move a child around a null-layout panel
  // let the user reposition a label by grabbing it
  void dragComponent(JComponent component) {
    MouseAdapter dragger = new MouseAdapter() {
      private Point grab;

      @Override
      public void mousePressed(MouseEvent event) {
        grab = event.getPoint();
      }

      @Override
      public void mouseDragged(MouseEvent event) {
        component.setLocation(component.getX() + event.getX() - grab.x, component.getY() + event.getY() - grab.y);
      }
    };
    component.addMouseListener(dragger);
    component.addMouseMotionListener(dragger);
  }

  // check if a component has focus
  // test whether a control is the focus owner
  // is the user typing in this box right now
  void hasFocus(Component component) {
    boolean focused = component.isFocusOwner();
  }
}
