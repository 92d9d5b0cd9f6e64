import java.awt.*;
import java.awt.event.*;
import java.awt.geom.*;
import java.awt.image.*;
import java.io.*;
import java.time.*;
import java.util.*;
import java.util.List;
import java.util.concurrent.atomic.*;
import java.util.function.*;
import javax.swing.*;
import javax.swing.Timer;
import javax.swing.event.*;

class SwingExerciseTasks {

  // show a Hello World window
  // first swing program
  // minimal JFrame with label
  // the smallest GUI that opens and displays a greeting
  void hello(String message) {
    SwingUtilities.invokeLater(() -> {
      JFrame frame = new JFrame("Hello");
      frame.setDefaultCloseOperation(JFrame.EXIT_ON_CLOSE);
      frame.add(new JLabel(message, SwingConstants.CENTER));
      frame.setSize(300, 150);
      frame.setVisible(true);
    });
  }

  // count button clicks in a label
  // click counter swing
  // increment label on click
  // each press should raise the number that is shown
  void clicks(JButton button, JLabel label) {
    AtomicInteger clicks = new AtomicInteger();
    button.addActionListener(event -> label.setText(Integer.toString(clicks.incrementAndGet())));
  }

  // add two text fields on a button click
  // swing add two numbers
  // gui sum calculator
  // show the total of both inputs or complain when they are not numeric
  void addFields(JTextField first, JTextField second, JButton button, JLabel result) {
    button.addActionListener(event -> {
      try {
        result.setText(String.valueOf(Double.parseDouble(first.getText()) + Double.parseDouble(second.getText())));
      } catch (NumberFormatException e) {
        result.setText("Enter two numbers");
      }
    });
  }

  // build a calculator keypad
  // digit buttons append to display
  // swing number pad
  // pressing 0 to 9 should type into the field above
  void keypad(JTextField display) {
    JPanel keypad = new JPanel(new GridLayout(4, 3));
    for (String key : "7 8 9 4 5 6 1 2 3 0 .".split(" ")) {
      JButton button = new JButton(key);
      button.addActionListener(event -> display.setText(display.getText() + key));
      keypad.add(button);
    }
  }

  // open a second window from a button
  // go to next JFrame
  // login opens main frame
  // show another screen and close the current one on click
  void nextWindow(JButton button, JFrame current, Supplier<JFrame> next) {
    button.addActionListener(event -> {
      next.get().setVisible(true);
      current.dispose();
    });
  }

  // show a stopwatch in a label
  // swing stopwatch
  // elapsed time display
  // tick up minutes and seconds from when the game began
  void stopwatch(JLabel label) {
    long start = System.nanoTime();
    Timer timer = new Timer(200, event -> {
      Duration elapsed = Duration.ofNanos(System.nanoTime() - start);
      label.setText(String.format("%02d:%02d", elapsed.toMinutes(), elapsed.toSecondsPart()));
    });
    timer.start();
  }

  // count down in a label
  // swing countdown
  // quiz time limit gui
  // display the seconds left and do something at zero
  void countdown(JLabel label, int seconds, Runnable onFinish) {
    AtomicInteger left = new AtomicInteger(seconds);
    label.setText(left.toString());
    new Timer(1000, event -> {
      label.setText(Integer.toString(left.decrementAndGet()));
      if (left.get() <= 0) {
        ((Timer) event.getSource()).stop();
        onFinish.run();
      }
    }).start();
  }

  // make a label blink
  // flashing text swing
  // toggle color timer
  // draw attention to a warning by switching it on and off
  void blink(JLabel label) {
    Color normal = label.getForeground();
    new Timer(500, event -> label.setForeground(label.getForeground().equals(normal) ? label.getBackground() : normal)).start();
  }

  // show a slideshow of images
  // swing slideshow
  // cycle icons timer
  // change the picture every few seconds and start over at the end
  void slideshow(JLabel label, List<Icon> slides, int delayMillis) {
    AtomicInteger index = new AtomicInteger();
    Timer timer = new Timer(delayMillis, event -> label.setIcon(slides.get(index.getAndIncrement() % slides.size())));
    timer.setInitialDelay(0);
    timer.start();
  }

  // bounce a ball off the edges of a panel
  // bouncing ball
  // reverse velocity at wall
  // move my sprite each frame and turn it around at the borders
  void bounce(JPanel panel, Rectangle ball, Point velocity) {
    ball.translate(velocity.x, velocity.y);
    if (ball.x < 0 || ball.getMaxX() > panel.getWidth()) {
      velocity.x = ball.x < 0 ? Math.abs(velocity.x) : -Math.abs(velocity.x);
    }
    if (ball.y < 0 || ball.getMaxY() > panel.getHeight()) {
      velocity.y = ball.y < 0 ? Math.abs(velocity.y) : -Math.abs(velocity.y);
    }
    panel.repaint();
  }

  // move a snake one step
  // snake game logic
  // grow when eating food
  // add a new head, drop the tail and see whether it bit itself
  void snake(Deque<Point> snake, Point direction, Point food) {
    Point head = new Point(snake.getFirst().x + direction.x, snake.getFirst().y + direction.y);
    if (!head.equals(food)) {
      snake.removeLast();
    }
    boolean crashed = snake.contains(head);
    snake.addFirst(head);
  }

  // move an enemy towards the player
  // chase target constant speed
  // follow point 2d game
  // step a sprite a fixed distance in the direction of another
  void chase(Point2D enemy, Point2D player, double speed) {
    double distance = enemy.distance(player);
    double share = distance <= speed ? 1 : speed / distance;
    enemy.setLocation(enemy.getX() + (player.getX() - enemy.getX()) * share, enemy.getY() + (player.getY() - enemy.getY()) * share);
  }

  // draw freehand with the mouse
  // simple paint program
  // scribble on image
  // leave a line on the canvas wherever I drag
  void scribble(JComponent view, BufferedImage canvas, Color color) {
    Point last = new Point();
    MouseAdapter pen = new MouseAdapter() {
      @Override
      public void mousePressed(MouseEvent event) {
        last.setLocation(event.getPoint());
      }
      @Override
      public void mouseDragged(MouseEvent event) {
        Graphics2D graphics = canvas.createGraphics();
        graphics.setColor(color);
        graphics.drawLine(last.x, last.y, event.getX(), event.getY());
        graphics.dispose();
        last.setLocation(event.getPoint());
        view.repaint();
      }
    };
    view.addMouseListener(pen);
    view.addMouseMotionListener(pen);
  }

  // draw the hands of an analog clock
  // analog clock swing
  // clock hands trigonometry
  // paint hour, minute and second lines for the current time
  void clock(Graphics2D graphics, Point center, int radius, LocalTime time) {
    double seconds = time.toSecondOfDay();
    for (double[] hand : new double[][] {{43_200, 0.5}, {3600, 0.8}, {60, 0.9}}) {
      double angle = 2 * Math.PI * seconds / hand[0];
      graphics.draw(new Line2D.Double(center.x, center.y, center.x + Math.sin(angle) * radius * hand[1], center.y - Math.cos(angle) * radius * hand[1]));
    }
  }

  // draw a smiley face
  // smiley graphics
  // face with ovals and arc
  // paint a yellow head with two eyes and a grin
  void smiley(Graphics graphics, int size) {
    graphics.setColor(Color.YELLOW);
    graphics.fillOval(0, 0, size, size);
    graphics.setColor(Color.BLACK);
    graphics.fillOval(size * 3 / 10, size * 3 / 10, size / 10, size / 10);
    graphics.fillOval(size * 6 / 10, size * 3 / 10, size / 10, size / 10);
    graphics.drawArc(size / 4, size / 4, size / 2, size / 2, 200, 140);
  }

  // draw a whole pie chart
  // pie chart java2d
  // fillArc for each value
  // show my figures as coloured sectors of a circle
  void pie(Graphics2D graphics, Rectangle area, double[] values) {
    double total = Arrays.stream(values).sum();
    double start = 90;
    for (int i = 0; i < values.length; i++) {
      double extent = -360 * values[i] / total;
      graphics.setColor(Color.getHSBColor((float) i / values.length, 0.6f, 0.9f));
      graphics.fill(new Arc2D.Double(area, start, extent, Arc2D.PIE));
      start += extent;
    }
  }

  // render the Mandelbrot set
  // mandelbrot image
  // fractal escape time
  // colour each pixel by how soon z² + c runs away
  void mandelbrot(BufferedImage image, int limit) {
    for (int y = 0; y < image.getHeight(); y++) {
      for (int x = 0; x < image.getWidth(); x++) {
        int n = 0;
        for (double re = 0, im = 0; n < limit && re * re + im * im <= 4; n++) {
          double next = re * re - im * im + 3.0 * x / image.getWidth() - 2;
          im = 2 * re * im + 3.0 * y / image.getHeight() - 1.5;
          re = next;
        }
        image.setRGB(x, y, Color.HSBtoRGB((float) n / limit, 1, n < limit ? 1 : 0));
      }
    }
  }

  // draw a Sierpinski triangle
  // chaos game
  // sierpinski fractal
  // plot points that jump halfway to a random corner
  void sierpinski(Graphics graphics, int size, int points) {
    Point[] corners = {new Point(size / 2, 0), new Point(0, size), new Point(size, size)};
    Point point = new Point(corners[0]);
    Random random = new Random();
    for (int i = 0; i < points; i++) {
      Point corner = corners[random.nextInt(3)];
      point.move((point.x + corner.x) / 2, (point.y + corner.y) / 2);
      graphics.fillRect(point.x, point.y, 1, 1);
    }
  }

  // draw a tile map
  // 2d tilemap render
  // level from int array
  // paint my game world from a grid of tile numbers
  void tiles(Graphics graphics, int[][] map, Image[] tiles, int size) {
    for (int row = 0; row < map.length; row++) {
      for (int column = 0; column < map[row].length; column++) {
        graphics.drawImage(tiles[map[row][column]], column * size, row * size, size, size, null);
      }
    }
  }

  // convert an image to ASCII art
  // picture to characters
  // ascii art generator
  // print a photo as text using denser symbols for darker pixels
  void asciiArt(BufferedImage image, int step) {
    StringBuilder art = new StringBuilder();
    for (int y = 0; y < image.getHeight(); y += 2 * step) {
      for (int x = 0; x < image.getWidth(); x += step) {
        Color color = new Color(image.getRGB(x, y));
        art.append("@%#*+=-:. ".charAt((color.getRed() + color.getGreen() + color.getBlue()) * 10 / 766));
      }
      art.append('\n');
    }
  }

  // apply a sepia filter
  // sepia image
  // old photo effect
  // give a picture warm brown tones pixel by pixel
  void sepia(BufferedImage image) {
    for (int y = 0; y < image.getHeight(); y++) {
      for (int x = 0; x < image.getWidth(); x++) {
        Color color = new Color(image.getRGB(x, y), true);
        int gray = (color.getRed() + color.getGreen() + color.getBlue()) / 3;
        image.setRGB(x, y, new Color(Math.min(255, gray + 40), Math.min(255, gray + 20), Math.max(0, gray - 20), color.getAlpha()).getRGB());
      }
    }
  }

  // mix a color with three sliders
  // rgb sliders
  // color mixer gui
  // change a panel's background as red, green and blue are dragged
  void mixer(JSlider red, JSlider green, JSlider blue, JPanel preview) {
    for (JSlider slider : List.of(red, green, blue)) {
      slider.setMaximum(255);
      slider.addChangeListener(event -> preview.setBackground(new Color(red.getValue(), green.getValue(), blue.getValue())));
    }
  }

  // keep a slider and a spinner in step
  // link JSlider JSpinner
  // two-way sync controls
  // changing either input should update the other
  void link(JSlider slider, JSpinner spinner) {
    slider.addChangeListener(event -> spinner.setValue(slider.getValue()));
    spinner.addChangeListener(event -> slider.setValue(((Number) spinner.getValue()).intValue()));
  }

  // filter a JList by a search text
  // searchable list swing
  // JList filter
  // show only the entries that contain what was typed in the box
  void filterList(JList<String> list, List<String> items, JTextField search) {
    String query = search.getText().toLowerCase(Locale.ROOT);
    list.setListData(items.stream().filter(item -> item.toLowerCase(Locale.ROOT).contains(query)).toArray(String[]::new));
  }

  // autocomplete a text field
  // JTextField suggestions
  // inline completion swing
  // fill in the rest of a known word and select it as the user types
  void autocomplete(JTextField field, NavigableSet<String> words) {
    String typed = field.getText();
    String match = words.ceiling(typed);
    if (!typed.isEmpty() && match != null && match.startsWith(typed)) {
      field.setText(match);
      field.select(typed.length(), match.length());
    }
  }

  // tick all checkboxes with one
  // select all checkbox
  // master checkbox swing
  // a box at the top should switch every option on or off
  void selectAll(JCheckBox master, List<JCheckBox> boxes) {
    master.addActionListener(event -> boxes.forEach(box -> box.setSelected(master.isSelected())));
  }

  // highlight the required fields that are empty
  // swing form validation
  // mark blank inputs red
  // refuse to submit until everything has been filled in
  void required(List<JTextField> fields) {
    boolean complete = true;
    for (JTextField field : fields) {
      boolean blank = field.getText().isBlank();
      field.setBackground(blank ? Color.PINK : UIManager.getColor("TextField.background"));
      complete &= !blank;
    }
  }

  // copy the selected table row into text fields
  // JTable click fill form
  // crud edit selected record
  // picking a line should put its values in the inputs for editing
  void rowToForm(JTable table, List<JTextField> fields) {
    table.getSelectionModel().addListSelectionListener(event -> {
      int row = table.getSelectedRow();
      for (int column = 0; row >= 0 && column < fields.size(); column++) {
        fields.get(column).setText(Objects.toString(table.getValueAt(row, column), ""));
      }
    });
  }

  // pick an image and show it in a label
  // image viewer swing
  // upload photo preview
  // let the user browse for a picture and display it
  void viewer(JLabel label) throws IOException {
    JFileChooser chooser = new JFileChooser();
    if (chooser.showOpenDialog(label) == JFileChooser.APPROVE_OPTION) {
      BufferedImage image = javax.imageio.ImageIO.read(chooser.getSelectedFile());
      label.setIcon(image == null ? null : new ImageIcon(image));
    }
  }

  // show incoming chat lines in a text area
  // swing chat client reader
  // socket messages to JTextArea
  // listen to the server in the background while the window stays responsive
  void chat(BufferedReader reader, JTextArea area) {
    Thread listener = new Thread(() -> reader.lines().forEach(line -> SwingUtilities.invokeLater(() -> area.append(line + "\n"))));
    listener.setDaemon(true);
    listener.start();
  }

  // build a clickable tic-tac-toe board
  // tictactoe swing buttons
  // alternate X and O on click
  // nine squares that take turns showing each player's mark
  void board() {
    JPanel board = new JPanel(new GridLayout(3, 3));
    AtomicInteger turn = new AtomicInteger();
    for (int i = 0; i < 9; i++) {
      JButton cell = new JButton();
      cell.addActionListener(event -> {
        cell.setText(turn.getAndIncrement() % 2 == 0 ? "X" : "O");
        cell.setEnabled(false);
      });
      board.add(cell);
    }
  }
}
