import java.awt.*;
import java.awt.event.*;
import java.awt.image.*;
import java.io.*;
import java.net.*;
import java.net.http.*;
import java.nio.*;
import java.nio.channels.*;
import java.nio.charset.*;
import java.nio.file.*;
import java.time.*;
import java.util.*;
import java.util.List;
import java.util.concurrent.*;
import java.util.function.*;
import java.util.stream.*;
import javax.imageio.*;
import javax.swing.*;
import javax.swing.Timer;
import javax.swing.event.*;
import javax.swing.table.*;
import javax.swing.text.*;
import javax.swing.tree.*;

class NetworkSwingPitfallTasks {

  // end and flush a message so the peer's readLine returns
  // socket readLine blocks forever
  // server receives nothing until close
  // I wrote to the connection and the other side is still waiting
  void flushLine(Writer out, String message) throws IOException {
    out.write(message + "\n");
    out.flush();
  }

  // open object streams on a socket without deadlock
  // new ObjectInputStream hangs
  // object stream constructor order
  // client and server both freeze before any object is sent
  void objectStreams(Socket socket, ObjectInputFilter filter) throws IOException {
    ObjectOutputStream out = new ObjectOutputStream(socket.getOutputStream());
    out.flush();
    ObjectInputStream in = new ObjectInputStream(socket.getInputStream());
    in.setObjectInputFilter(filter);
  }

  // detect that the other end closed a socket
  // isConnected always true
  // read returns -1 disconnect
  // the client is long gone and my socket claims to be connected
  void peerClosed(PushbackInputStream in) throws IOException {
    int next = in.read();
    boolean closed = next == -1;
    if (!closed) {
      in.unread(next);
    }
  }

  // stop a thread that is blocked in accept
  // interrupt does not unblock accept
  // shut down ServerSocket loop
  // my listener thread never ends when I ask it to
  void stopAccept(ServerSocket server, Thread acceptor) throws Exception {
    server.close();
    acceptor.join();
  }

  // leave the accept loop quietly at shutdown
  // SocketException Socket closed accept
  // ignore exception on server stop
  // stopping my server always prints a stack trace
  void quietAccept(ServerSocket server, Consumer<Socket> handler) throws IOException {
    try {
      while (true) {
        handler.accept(server.accept());
      }
    } catch (SocketException e) {
      if (!server.isClosed()) {
        throw e;
      }
    }
  }

  // fall back to a free port when one is taken
  // BindException Address already in use
  // port busy pick another
  // a second copy of my server should start anyway
  void fallbackPort(int port) throws IOException {
    ServerSocket server;
    try {
      server = new ServerSocket(port);
    } catch (BindException e) {
      server = new ServerSocket(0);
    }
  }

  // check if a server only listens on loopback
  // works on localhost not from other machine
  // connection refused from docker host
  // find out whether my socket is bound to an address that others can reach
  void loopbackOnly(ServerSocket server) {
    boolean localOnly = server.getInetAddress().isLoopbackAddress();
  }

  // try every address of a host until one connects
  // connect fails on IPv6 address first
  // multiple A records failover
  // the name has several IPs and only some of them answer
  void everyAddress(String host, int port) throws IOException {
    Socket connected = null;
    List<IOException> failures = new ArrayList<>();
    for (InetAddress address : InetAddress.getAllByName(host)) {
      try {
        connected = new Socket(address, port);
        break;
      } catch (IOException e) {
        failures.add(e);
      }
    }
  }

  // send several files over one connection
  // second file merges into first socket
  // file size prefix transfer
  // the receiver cannot tell where one file ends and the next begins
  void sendFiles(DataOutputStream out, List<Path> files) throws IOException {
    out.writeInt(files.size());
    for (Path file : files) {
      out.writeUTF(file.getFileName().toString());
      out.writeLong(Files.size(file));
      Files.copy(file, out);
    }
    out.flush();
  }

  // copy an exact number of bytes from a connection
  // receive file without closing socket
  // read loop hangs after last byte
  // I know the length and must not consume the next message
  void copyExact(InputStream in, OutputStream out, long length) throws IOException {
    byte[] buffer = new byte[8192];
    long remaining = length;
    while (remaining > 0) {
      int count = in.read(buffer, 0, (int) Math.min(buffer.length, remaining));
      if (count < 0) {
        throw new EOFException(remaining + " bytes missing");
      }
      out.write(buffer, 0, count);
      remaining -= count;
    }
  }

  // read HTTP headers from a raw socket
  // hand-written web server hangs reading request
  // stop at blank line
  // the browser keeps the connection open so my loop never sees null
  void rawHeaders(BufferedReader reader) throws IOException {
    String requestLine = reader.readLine();
    Map<String, String> headers = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    for (String line = reader.readLine(); line != null && !line.isEmpty(); line = reader.readLine()) {
      String[] parts = line.split(":", 2);
      headers.put(parts[0], parts.length > 1 ? parts[1].strip() : "");
    }
  }

  // write an HTTP response to a raw socket
  // ERR_INVALID_HTTP_RESPONSE own server
  // status line CRLF Content-Length
  // the browser shows nothing for the page that my ServerSocket sends
  void rawResponse(OutputStream out, String html) throws IOException {
    byte[] body = html.getBytes(StandardCharsets.UTF_8);
    String head = "HTTP/1.1 200 OK\r\nContent-Type: text/html; charset=utf-8\r\nContent-Length: " + body.length + "\r\nConnection: close\r\n\r\n";
    out.write(head.getBytes(StandardCharsets.US_ASCII));
    out.write(body);
    out.flush();
  }

  // stop a selector from spinning on write events
  // NIO select 100% CPU
  // OP_WRITE always ready
  // my event loop never blocks once I have registered for writing
  void writeInterest(SelectionKey key, ByteBuffer pending) throws IOException {
    ((SocketChannel) key.channel()).write(pending);
    if (!pending.hasRemaining()) {
      key.interestOpsAnd(~SelectionKey.OP_WRITE);
    }
  }

  // hand work to a selector from another thread
  // selector ignores new registration
  // Selector wakeup
  // my change only takes effect when the next packet arrives
  void wakeSelector(Selector selector, Queue<Runnable> pending, Runnable change) {
    pending.add(change);
    selector.wakeup();
  }

  // put an IPv6 address into a URL
  // ipv6 url square brackets
  // URISyntaxException with ::1
  // the colons of the address are mistaken for the port
  void ipv6Url(InetAddress address, int port) throws URISyntaxException {
    URI uri = new URI("http", null, address.getHostAddress(), port, "/", null, null);
  }

  // get the host of a URI that has an underscore
  // URI.getHost returns null
  // underscore hostname
  // my Docker service name my_db is not recognized in the address
  void underscoreHost(URI uri) {
    String host = uri.getHost() != null ? uri.getHost() : uri.getAuthority().replaceFirst("^.*@", "").replaceFirst(":\\d+$", "");
  }

  // escape the illegal characters of a whole URL
  // URISyntaxException Illegal character in query
  // url with pipe or braces
  // the link works in a browser but URI.create rejects it
  void illegalCharacters(String url) {
    URI uri = URI.create(java.util.regex.Pattern.compile("[ \"<>\\\\^`{|}]").matcher(url).replaceAll(match -> String.format("%%%02X", (int) match.group().charAt(0))));
  }

  // resolve against a base URL without losing its last segment
  // URI.resolve drops path
  // base url trailing slash
  // /api/v1 plus users gives /api/users
  void resolveKeep(String base, String relative) {
    URI uri = URI.create(base.endsWith("/") ? base : base + "/").resolve(relative);
  }

  // follow a redirect from http to https by hand
  // HttpURLConnection 301 not followed
  // empty body moved permanently
  // automatic redirects stop when the protocol changes
  void crossProtocol(HttpURLConnection connection) throws Exception {
    String location = connection.getHeaderField("Location");
    if (connection.getResponseCode() / 100 == 3 && location != null) {
      URI target = connection.getURL().toURI().resolve(location);
      if ("https".equals(target.getScheme())) {
        connection.disconnect();
        connection = (HttpURLConnection) target.toURL().openConnection();
      }
    }
  }

  // send PATCH through a POST override header
  // ProtocolException Invalid HTTP method: PATCH
  // X-HTTP-Method-Override
  // HttpURLConnection refuses the verb that the API needs
  void patchOverride(HttpURLConnection connection) throws ProtocolException {
    connection.setRequestMethod("POST");
    connection.setRequestProperty("X-HTTP-Method-Override", "PATCH");
  }

  // send an empty POST with a content length
  // 411 Length Required
  // HttpURLConnection post no body
  // the server refuses my bodiless request
  void emptyPost(HttpURLConnection connection) throws IOException {
    connection.setRequestMethod("POST");
    connection.setDoOutput(true);
    connection.getOutputStream().close();
    int status = connection.getResponseCode();
  }

  // get every Set-Cookie header of a URLConnection
  // getHeaderField returns only last cookie
  // repeated response headers
  // the login sets three cookies and I see one
  void allCookies(URLConnection connection) {
    List<String> cookies = connection.getHeaderFields().entrySet().stream()
        .filter(header -> "Set-Cookie".equalsIgnoreCase(header.getKey()))
        .flatMap(header -> header.getValue().stream()).collect(Collectors.toList());
  }

  // copy headers that HttpClient allows
  // restricted header name: "Host"
  // IllegalArgumentException Content-Length header
  // forwarding all incoming headers to a new request throws
  void allowedHeaders(HttpRequest.Builder builder, Map<String, String> headers) {
    Set<String> restricted = Set.of("connection", "content-length", "expect", "host", "upgrade");
    headers.forEach((name, value) -> {
      if (!restricted.contains(name.toLowerCase(Locale.ROOT))) {
        builder.header(name, value);
      }
    });
  }

  // put a deadline on a whole HTTP exchange
  // HttpClient timeout ignores slow body
  // total request timeout
  // the headers come quickly and then the download stalls forever
  void totalTimeout(HttpClient client, HttpRequest request, long seconds) throws Exception {
    CompletableFuture<HttpResponse<String>> call = client.sendAsync(request, HttpResponse.BodyHandlers.ofString());
    HttpResponse<String> response;
    try {
      response = call.get(seconds, TimeUnit.SECONDS);
    } finally {
      call.cancel(true);
    }
  }

  // limit how many async HTTP requests run at once
  // too many concurrent streams
  // throttle sendAsync
  // firing thousands of calls together makes most of them fail
  void throttle(HttpClient client, HttpRequest request, Semaphore permits) throws InterruptedException {
    permits.acquire();
    CompletableFuture<HttpResponse<String>> response = client.sendAsync(request, HttpResponse.BodyHandlers.ofString())
        .whenComplete((result, error) -> permits.release());
  }

  // shorten how long HttpClient keeps idle connections
  // header parser received no bytes
  // connection reset after idle
  // the first call after a quiet period fails because the server dropped the link
  void idleTimeout(int seconds) {
    System.setProperty("jdk.httpclient.keepalive.timeout", Integer.toString(seconds));
  }

  // use the Windows trust store for HTTPS
  // PKIX path building failed corporate proxy
  // Windows-ROOT trustStoreType
  // the browser trusts our company certificate and Java does not
  void windowsTrust() {
    System.setProperty("javax.net.ssl.trustStoreType", "Windows-ROOT");
  }

  // save a download only if the status is OK
  // error page saved as file
  // BodyHandler by status code
  // a 404 response overwrites my good copy
  void saveIfOk(HttpClient client, HttpRequest request, Path target) throws Exception {
    HttpResponse<InputStream> response = client.send(request, HttpResponse.BodyHandlers.ofInputStream());
    try (InputStream body = response.body()) {
      if (response.statusCode() != 200) {
        throw new IOException("HTTP " + response.statusCode());
      }
      Files.copy(body, target, StandardCopyOption.REPLACE_EXISTING);
    }
  }

  // check that a download is complete
  // truncated download no exception
  // compare Content-Length with file size
  // the transfer ended early and nothing told me
  void complete(URLConnection connection, Path file) throws IOException {
    long expected = connection.getContentLengthLong();
    if (expected >= 0 && Files.size(file) != expected) {
      throw new EOFException("Got " + Files.size(file) + " of " + expected + " bytes");
    }
  }

  // answer a CORS preflight in HttpServer
  // No 'Access-Control-Allow-Origin' header
  // OPTIONS request blocked
  // my front end on another port cannot call the built-in server
  void preflight(com.sun.net.httpserver.HttpExchange exchange, String allowedOrigin) throws IOException {
    exchange.getResponseHeaders().set("Access-Control-Allow-Origin", allowedOrigin);
    if (exchange.getRequestMethod().equals("OPTIONS")) {
      exchange.getResponseHeaders().set("Access-Control-Allow-Methods", "GET, POST, PUT, DELETE");
      exchange.getResponseHeaders().set("Access-Control-Allow-Headers", "Content-Type, Authorization");
      exchange.sendResponseHeaders(204, -1);
      exchange.close();
    }
  }

  // show a frame after its components are added
  // JFrame blank until resized
  // setVisible called too early
  // my window is empty until I drag its corner
  void showLast(JFrame frame, JComponent content) {
    frame.add(content);
    frame.pack();
    frame.setLocationRelativeTo(null);
    frame.setVisible(true);
  }

  // add several components to a frame without overlap
  // only last component shows
  // button fills whole JFrame
  // each thing that I add replaces the one before
  void severalComponents(JFrame frame, List<JComponent> components) {
    JPanel panel = new JPanel(new FlowLayout());
    components.forEach(panel::add);
    frame.add(panel);
  }

  // give a frame's content an exact size
  // setSize includes title bar
  // drawing cut off at bottom
  // my 800 by 600 game area is smaller than I asked for
  void exactContent(JFrame frame, int width, int height) {
    frame.getContentPane().setPreferredSize(new Dimension(width, height));
    frame.pack();
  }

  // read a component's size once it is laid out
  // getWidth returns 0
  // size zero in constructor
  // my panel has no dimensions yet when I set up the game
  void sizeLater(JComponent component, Consumer<Dimension> action) {
    component.addComponentListener(new ComponentAdapter() {
      @Override
      public void componentResized(ComponentEvent event) {
        component.removeComponentListener(this);
        action.accept(component.getSize());
      }
    });
  }

  // focus a field when its dialog appears
  // requestFocus not working JOptionPane
  // initial focus in dialog
  // the OK button gets the cursor instead of my text box
  void focusOnShow(JComponent field) {
    field.addHierarchyListener(event -> {
      if ((event.getChangeFlags() & HierarchyEvent.SHOWING_CHANGED) != 0 && field.isShowing()) {
        SwingUtilities.invokeLater(field::requestFocusInWindow);
      }
    });
  }

  // stop buttons from stealing keyboard focus
  // KeyListener stops after button click
  // space bar triggers button
  // the arrow keys no longer move my player once Start is pressed
  void noSteal(List<JButton> buttons) {
    buttons.forEach(button -> button.setFocusable(false));
  }

  // disable a button while its job runs in the background
  // GUI freezes on click
  // long task in actionPerformed
  // the window stops repainting until my slow code returns
  void busyButton(JButton button, Runnable job, Executor executor) {
    button.setEnabled(false);
    executor.execute(() -> {
      try {
        job.run();
      } finally {
        SwingUtilities.invokeLater(() -> button.setEnabled(true));
      }
    });
  }

  // show a series of texts in a label with pauses
  // setText in loop shows only last
  // Thread.sleep freezes Swing
  // step through messages one a second without blocking the window
  void stepTexts(JLabel label, List<String> texts) {
    Iterator<String> next = texts.iterator();
    new Timer(1000, event -> {
      if (next.hasNext()) {
        label.setText(next.next());
      } else {
        ((Timer) event.getSource()).stop();
      }
    }).start();
  }

  // see the exception that ended a SwingWorker
  // SwingWorker swallows exception
  // doInBackground fails silently
  // my background job just stops without any stack trace
  void workerFailure(SwingWorker<?, ?> worker, Component parent) throws InterruptedException {
    try {
      worker.get();
    } catch (ExecutionException e) {
      JOptionPane.showMessageDialog(parent, e.getCause().toString(), "Error", JOptionPane.ERROR_MESSAGE);
    }
  }

  // run on the Swing thread from any thread and wait
  // Cannot call invokeAndWait from the event dispatcher thread
  // invokeAndWait if not EDT
  // my helper is called both from listeners and from workers
  void anyThread(Runnable action) throws Exception {
    if (SwingUtilities.isEventDispatchThread()) {
      action.run();
    } else {
      SwingUtilities.invokeAndWait(action);
    }
  }

  // change a text field from its own document listener
  // Attempt to mutate in notification
  // setText in DocumentListener
  // correcting the input as it is typed throws IllegalStateException
  void mutateLater(JTextField field, String corrected) {
    if (!field.getText().equals(corrected)) {
      SwingUtilities.invokeLater(() -> field.setText(corrected));
    }
  }

  // react once to a combo box change
  // itemStateChanged fires twice
  // ItemListener SELECTED only
  // my handler runs for both the old and the new choice
  <T> void itemOnce(JComboBox<T> comboBox, Consumer<Object> action) {
    comboBox.addItemListener(event -> {
      if (event.getStateChange() == ItemEvent.SELECTED) {
        action.accept(event.getItem());
      }
    });
  }

  // select a combo box item without firing its listeners
  // setSelectedItem triggers ActionListener
  // suppress combo events
  // filling in the form from code runs the handler meant for the user
  <T> void silentSelect(JComboBox<T> comboBox, T item) {
    ActionListener[] listeners = comboBox.getActionListeners();
    Arrays.stream(listeners).forEach(comboBox::removeActionListener);
    comboBox.setSelectedItem(item);
    Arrays.stream(listeners).forEach(comboBox::addActionListener);
  }

  // add an action listener only once
  // button action runs multiple times
  // duplicate listeners
  // each time the screen is reopened one click does more
  void listenerOnce(AbstractButton button, ActionListener listener) {
    button.removeActionListener(listener);
    button.addActionListener(listener);
  }

  // tell a single click from a double click
  // double click also fires single
  // delay single click
  // the one-click action runs first whenever the user clicks twice
  void singleOrDouble(JComponent component, Runnable onSingle, Runnable onDouble) {
    Timer pending = new Timer(300, event -> onSingle.run());
    pending.setRepeats(false);
    component.addMouseListener(new MouseAdapter() {
      @Override
      public void mouseClicked(MouseEvent event) {
        if (event.getClickCount() == 1) {
          pending.restart();
        } else if (event.getClickCount() == 2) {
          pending.stop();
          onDouble.run();
        }
      }
    });
  }

  // register one adapter for clicks, drags and the wheel
  // mouseDragged never called
  // MouseAdapter motion events missing
  // presses arrive but movement does not
  void allMouse(Component component, MouseAdapter adapter) {
    component.addMouseListener(adapter);
    component.addMouseMotionListener(adapter);
    component.addMouseWheelListener(adapter);
  }

  // pass wheel events to the outer scroll pane
  // nested JScrollPane blocks scrolling
  // forward mouse wheel to parent
  // the page stops moving when the pointer is over an inner text area
  void forwardWheel(JScrollPane inner, JScrollPane outer) {
    inner.setWheelScrollingEnabled(false);
    inner.addMouseWheelListener(event -> outer.dispatchEvent(SwingUtilities.convertMouseEvent(inner, event, outer)));
  }

  // ignore mouseExited when moving onto a child
  // hover flickers over child components
  // mouse still inside panel
  // my card loses its highlight when the pointer reaches its button
  void reallyExited(MouseEvent event) {
    boolean left = !event.getComponent().contains(event.getPoint());
  }

  // update the scroll bars after a canvas grows
  // JScrollPane no scrollbars custom panel
  // null layout does not scroll
  // my drawing is bigger than the window but I cannot move to the rest
  void growCanvas(JComponent canvas, int width, int height) {
    canvas.setPreferredSize(new Dimension(width, height));
    canvas.revalidate();
  }

  // scroll to the bottom after adding content
  // setValue getMaximum not at end
  // scroll stops one item short
  // the newest chat message stays hidden below the edge
  void scrollAfterLayout(JScrollPane scrollPane) {
    scrollPane.validate();
    JScrollBar bar = scrollPane.getVerticalScrollBar();
    SwingUtilities.invokeLater(() -> bar.setValue(bar.getMaximum()));
  }

  // keep a text field from collapsing in GridBagLayout
  // JTextField shrinks to tiny
  // GridBagLayout minimum size
  // my inputs turn into slivers when the window is a bit too small
  void noCollapse(JTextField field) {
    field.setMinimumSize(field.getPreferredSize());
  }

  // left-align everything in a BoxLayout
  // BoxLayout components misaligned
  // setAlignmentX all children
  // my label floats to the middle above a panel
  void leftAlign(JPanel panel) {
    for (Component child : panel.getComponents()) {
      if (child instanceof JComponent) {
        ((JComponent) child).setAlignmentX(Component.LEFT_ALIGNMENT);
      }
    }
  }

  // give a frame a BoxLayout
  // BoxLayout can't be shared
  // AWTError setLayout JFrame
  // passing the window itself to the layout's constructor throws
  void frameBox(JFrame frame) {
    Container content = frame.getContentPane();
    content.setLayout(new BoxLayout(content, BoxLayout.Y_AXIS));
  }

  // make several buttons the same size
  // equal width JButtons
  // match widest button
  // OK and Cancel look uneven because their captions differ
  void sameSize(List<JButton> buttons) {
    int width = buttons.stream().mapToInt(button -> button.getPreferredSize().width).max().orElse(0);
    buttons.forEach(button -> button.setPreferredSize(new Dimension(width, button.getPreferredSize().height)));
  }

  // set a split pane's proportion before it is shown
  // setDividerLocation(0.5) ignored
  // divider percent not working
  // the splitter stays at the left edge on startup
  void dividerLater(JSplitPane splitPane, double proportion) {
    splitPane.setResizeWeight(proportion);
    SwingUtilities.invokeLater(() -> splitPane.setDividerLocation(proportion));
  }

  // let a split pane's divider move freely
  // JSplitPane divider stuck
  // cannot drag splitter
  // the minimum sizes of both sides block resizing
  void freeDivider(JSplitPane splitPane) {
    splitPane.getLeftComponent().setMinimumSize(new Dimension());
    splitPane.getRightComponent().setMinimumSize(new Dimension());
  }

  // show a table's header without a scroll pane
  // JTable column names not showing
  // missing table header
  // I put the table straight on a panel and the titles are gone
  void tableHeader(JPanel panel, JTable table) {
    panel.setLayout(new BorderLayout());
    panel.add(table.getTableHeader(), BorderLayout.NORTH);
    panel.add(table, BorderLayout.CENTER);
  }

  // get the object of the selected row in a sorted table
  // wrong row after sorting JTable
  // convertRowIndexToModel
  // clicking a filtered row opens a different record
  <T> void selectedObject(JTable table, List<T> rows) {
    int viewRow = table.getSelectedRow();
    T selected = viewRow < 0 ? null : rows.get(table.convertRowIndexToModel(viewRow));
  }

  // keep the table selection across a refresh
  // fireTableDataChanged clears selection
  // restore selected row
  // the highlighted line is lost whenever new data comes in
  void keepSelection(JTable table, AbstractTableModel model) {
    int row = table.getSelectedRow();
    model.fireTableDataChanged();
    if (row >= 0 && row < table.getRowCount()) {
      table.setRowSelectionInterval(row, row);
    }
  }

  // fit table row heights to their content
  // JTable text cut off vertically
  // auto row height
  // images and multi-line cells are clipped
  void fitRows(JTable table) {
    for (int row = 0; row < table.getRowCount(); row++) {
      int height = table.getRowHeight();
      for (int column = 0; column < table.getColumnCount(); column++) {
        height = Math.max(height, table.prepareRenderer(table.getCellRenderer(row, column), row, column).getPreferredSize().height);
      }
      table.setRowHeight(row, height);
    }
  }

  // edit a table cell with one click
  // JTable needs double click to edit
  // setClickCountToStart
  // users expect the caret as soon as they select a cell
  void oneClickEdit(JTable table) {
    ((DefaultCellEditor) table.getDefaultEditor(Object.class)).setClickCountToStart(1);
  }

  // keep tree nodes expanded after a reload
  // JTree collapses on reload
  // save expansion state
  // all open branches close whenever the model is refreshed
  void keepExpanded(JTree tree, DefaultTreeModel model) {
    Enumeration<TreePath> open = tree.getExpandedDescendants(new TreePath(model.getRoot()));
    List<TreePath> paths = open == null ? List.of() : Collections.list(open);
    model.reload();
    paths.forEach(tree::expandPath);
  }

  // get a text pane's text with matching offsets
  // highlight offset wrong on Windows
  // JTextPane getText CRLF
  // my search marks drift by one character per line
  void documentText(JTextPane pane) throws BadLocationException {
    Document document = pane.getDocument();
    String text = document.getText(0, document.getLength());
  }

  // turn off wrapping in a text pane
  // JTextPane horizontal scrollbar
  // no wrap styled text
  // long code lines fold instead of scrolling sideways
  void noWrap(JTextPane pane) {
    JPanel holder = new JPanel(new BorderLayout());
    holder.add(pane);
    JScrollPane scrollPane = new JScrollPane(holder);
  }

  // handle Cancel in an input dialog
  // showInputDialog NullPointerException cancel
  // input dialog returns null
  // closing the prompt crashes my program
  void inputCancel(Component parent, String question, Consumer<String> action) {
    String answer = JOptionPane.showInputDialog(parent, question);
    if (answer != null && !answer.isBlank()) {
      action.accept(answer.strip());
    }
  }

  // show menus above a heavyweight canvas
  // JMenu hidden behind Canvas
  // lightweight popup disable
  // my dropdowns are covered by the video area
  void heavyweight() {
    JPopupMenu.setDefaultLightWeightPopupEnabled(false);
    ToolTipManager.sharedInstance().setLightWeightPopupEnabled(false);
  }

  // reload an icon whose file has changed
  // ImageIcon shows old image
  // flush image cache
  // I overwrote the picture on disk and the label keeps the previous one
  void reloadIcon(JLabel label, File file) throws IOException {
    label.setIcon(new ImageIcon(ImageIO.read(file)));
  }

  // check if an ImageIcon failed to load
  // icon not showing no error
  // ImageIcon width -1
  // a wrong picture path gives a blank label and no exception
  void iconFailed(ImageIcon icon) {
    boolean failed = icon.getImageLoadStatus() != MediaTracker.COMPLETE;
  }

  // fail clearly on an unsupported image
  // ImageIO.read returns null
  // webp BufferedImage NullPointerException
  // loading gives no picture and no error for some uploads
  void unsupportedImage(File file) throws IOException {
    BufferedImage image = ImageIO.read(file);
    if (image == null) {
      throw new IOException("Unsupported image format: " + file);
    }
  }

  // paint a translucent panel without artifacts
  // alpha background leaves ghosts
  // semi-transparent JPanel glitch
  // old text shows through and builds up on my see-through overlay
  void translucent(Color color) {
    JPanel panel = new JPanel() {
      @Override
      protected void paintComponent(Graphics graphics) {
        graphics.setColor(color);
        graphics.fillRect(0, 0, getWidth(), getHeight());
      }
    };
    panel.setOpaque(false);
  }

  // keep drawn shapes when a panel repaints
  // drawing disappears on resize
  // getGraphics not persistent
  // only the newest shape stays on screen, so paint them all from a list
  void keepShapes(List<Shape> shapes) {
    JPanel canvas = new JPanel() {
      @Override
      protected void paintComponent(Graphics graphics) {
        super.paintComponent(graphics);
        shapes.forEach(((Graphics2D) graphics)::draw);
      }
    };
  }

  // convert a click to coordinates of a zoomed image
  // mouse position wrong after scaling
  // screen to image pixel
  // the picture is stretched to the panel and I pick the wrong pixel
  void clickToPixel(MouseEvent event, BufferedImage image) {
    int x = event.getX() * image.getWidth() / event.getComponent().getWidth();
    int y = event.getY() * image.getHeight() / event.getComponent().getHeight();
  }

  // use Command on Mac and Ctrl elsewhere
  // cross-platform shortcut modifier
  // cmd+S not working macOS
  // build a key stroke with the menu key of the current system
  void menuKey(int keyCode) {
    KeyStroke shortcut = KeyStroke.getKeyStroke(keyCode, Toolkit.getDefaultToolkit().getMenuShortcutKeyMaskEx());
  }

  // press the focused button with Enter
  // Enter does not click JButton
  // enter triggers default not focused
  // only the space bar activates the button that I tabbed to
  void enterButton(JButton button) {
    button.getInputMap().put(KeyStroke.getKeyStroke("ENTER"), "pressed");
    button.getInputMap().put(KeyStroke.getKeyStroke("released ENTER"), "released");
  }

  // stop a timer when its window closes
  // JVM keeps running after dispose
  // Swing Timer prevents exit
  // my animation goes on in the background once the frame is gone
  void stopWithWindow(Window window, Timer timer) {
    window.addWindowListener(new WindowAdapter() {
      @Override
      public void windowClosed(WindowEvent event) {
        timer.stop();
      }
    });
  }

  // bring back a window that is off screen
  // window opens on unplugged monitor
  // saved position not visible
  // my app starts but cannot be seen since the second display was removed
  void offScreen(Window window) {
    boolean visible = Arrays.stream(GraphicsEnvironment.getLocalGraphicsEnvironment().getScreenDevices())
        .anyMatch(screen -> screen.getDefaultConfiguration().getBounds().intersects(window.getBounds()));
    if (!visible) {
      window.setLocationRelativeTo(null);
    }
  }
}
