import java.awt.*;
import java.awt.font.*;
import java.awt.geom.*;
import java.awt.image.*;
import java.io.*;
import java.text.*;
import java.util.*;
import java.util.List;
import java.util.concurrent.*;
import java.util.function.*;

class AwtDrawingColorFontTasks {
  // draw a line
  // connect two points with Graphics.drawLine
  // paint a straight segment from one spot to another
  void line(Graphics graphics, int x1, int y1, int x2, int y2) {
    graphics.drawLine(x1, y1, x2, y2);
  }

  // draw a line with double coordinates
  // render a Line2D between two Point2D values
  // drawLine takes only ints and my positions are fractional
  void line2d(Graphics2D graphics, Point2D start, Point2D end) {
    graphics.draw(new Line2D.Double(start, end));
  }

  // set the drawing color
  // change the pen colour of a Graphics context
  // everything I paint comes out black
  void penColor(Graphics graphics, Color color) {
    graphics.setColor(color);
  }

  // fill a rectangle
  // paint a solid box with Graphics.fillRect
  // draw a coloured square for a game tile
  void fillRect(Graphics graphics, Color color, int x, int y, int width, int height) {
    graphics.setColor(color);
    graphics.fillRect(x, y, width, height);
  }

  // draw a circle outline around a center point
  // stroke a ring of a given radius with drawOval
  // my circle is offset because x and y are its corner
  void ring(Graphics graphics, int centerX, int centerY, int radius) {
    graphics.drawOval(centerX - radius, centerY - radius, radius * 2, radius * 2);
  }

  // draw an ellipse
  // outline an oval inside a bounding box
  // paint a squashed circle with Graphics2D
  void ellipse(Graphics2D graphics, double x, double y, double width, double height) {
    graphics.draw(new Ellipse2D.Double(x, y, width, height));
  }

  // draw an arc
  // stroke part of a circle between two angles
  // paint the smile of a smiley face
  void arc(Graphics graphics, Rectangle bounds, int startAngle, int sweep) {
    graphics.drawArc(bounds.x, bounds.y, bounds.width, bounds.height, startAngle, sweep);
  }

  // draw a rounded rectangle outline
  // stroke a box with curved corners using drawRoundRect
  // paint a soft-cornered frame around a card
  void roundOutline(Graphics graphics, Rectangle bounds, int radius) {
    graphics.drawRoundRect(bounds.x, bounds.y, bounds.width, bounds.height, radius * 2, radius * 2);
  }

  // draw a single pixel
  // plot one point on a Graphics context
  // there is no drawPoint method, how do I paint a dot
  void dot(Graphics graphics, int x, int y) {
    graphics.fillRect(x, y, 1, 1);
  }

  // draw a polyline
  // connect a series of points without closing the shape
  // plot a simple line graph from x and y arrays
  void polyline(Graphics graphics, int[] xs, int[] ys) {
    graphics.drawPolyline(xs, ys, xs.length);
  }

  // draw a triangle
  // outline a three-cornered polygon from its vertices
  // paint the roof of a house from three points
  void triangle(Graphics graphics, Point a, Point b, Point c) {
    graphics.drawPolygon(new int[] {a.x, b.x, c.x}, new int[] {a.y, b.y, c.y}, 3);
  }

  // create a regular polygon
  // compute the vertices of a hexagon or pentagon around a centre
  // I need a shape with six equal sides for a game board
  void regular(Point center, int radius, int sides) {
    Polygon polygon = new Polygon();
    for (int i = 0; i < sides; i++) {
      double angle = 2 * Math.PI * i / sides;
      polygon.addPoint(center.x + (int) Math.round(radius * Math.cos(angle)), center.y + (int) Math.round(radius * Math.sin(angle)));
    }
  }

  // create a star shape
  // build a five-pointed Path2D from inner and outer radii
  // the outline for a rating star
  void star(Point2D center, double outer, double inner) {
    Path2D star = new Path2D.Double();
    star.moveTo(center.getX(), center.getY() - outer);
    for (int i = 1; i < 10; i++) {
      double radius = i % 2 == 0 ? outer : inner;
      star.lineTo(center.getX() + radius * Math.sin(i * Math.PI / 5), center.getY() - radius * Math.cos(i * Math.PI / 5));
    }
    star.closePath();
  }

  // draw an arrow
  // paint a line with an arrowhead at its end
  // show the direction of an edge in my graph diagram
  void arrow(Graphics2D graphics, Point from, Point to, int headSize) {
    Graphics2D copy = (Graphics2D) graphics.create();
    copy.drawLine(from.x, from.y, to.x, to.y);
    copy.translate(to.x, to.y);
    copy.rotate(Math.atan2(to.y - from.y, to.x - from.x));
    copy.fillPolygon(new int[] {0, -headSize, -headSize}, new int[] {0, -headSize / 2, headSize / 2}, 3);
    copy.dispose();
  }

  // draw a grid
  // paint evenly spaced horizontal and vertical lines
  // give my canvas a graph paper background
  void grid(Graphics graphics, int width, int height, int cellSize) {
    for (int x = 0; x <= width; x += cellSize) {
      graphics.drawLine(x, 0, x, height);
    }
    for (int y = 0; y <= height; y += cellSize) {
      graphics.drawLine(0, y, width, y);
    }
  }

  // draw a checkerboard
  // fill squares in alternating colours
  // paint an 8 by 8 chess board
  void checkerboard(Graphics graphics, int squares, int size) {
    for (int row = 0; row < squares; row++) {
      for (int column = 0; column < squares; column++) {
        graphics.setColor((row + column) % 2 == 0 ? Color.WHITE : Color.BLACK);
        graphics.fillRect(column * size, row * size, size, size);
      }
    }
  }

  // draw a bar chart
  // paint one scaled rectangle per value with Graphics
  // visualise an array as columns without a chart library
  void bars(Graphics graphics, int[] values, int barWidth, int height) {
    int max = Math.max(1, Arrays.stream(values).max().orElse(1));
    for (int i = 0; i < values.length; i++) {
      int barHeight = (int) ((double) values[i] / max * height);
      graphics.fillRect(i * barWidth, height - barHeight, barWidth - 1, barHeight);
    }
  }

  // draw a quadratic curve
  // render a QuadCurve2D with one control point
  // bend the connector between two nodes
  void quad(Graphics2D graphics, Point start, Point control, Point end) {
    graphics.draw(new QuadCurve2D.Double(start.x, start.y, control.x, control.y, end.x, end.y));
  }

  // fill a shape and draw its outline
  // paint a Shape with separate interior and border colours
  // a yellow figure with a black edge
  void fillAndStroke(Graphics2D graphics, Shape shape, Color fill, Color outline) {
    graphics.setColor(fill);
    graphics.fill(shape);
    graphics.setColor(outline);
    graphics.draw(shape);
  }

  // draw lines with rounded ends
  // use a BasicStroke with round caps and joins
  // my brush strokes have jagged square corners
  void roundStroke(Graphics2D graphics, float width) {
    graphics.setStroke(new BasicStroke(width, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND));
  }

  // draw with transparency
  // set an AlphaComposite on Graphics2D
  // paint the next shapes at 50% opacity
  void alpha(Graphics2D graphics, float opacity) {
    graphics.setComposite(AlphaComposite.getInstance(AlphaComposite.SRC_OVER, opacity));
  }

  // paint a radial gradient
  // fill with colours that fade outward from a centre
  // give a ball a glow or spotlight effect
  void radial(Graphics2D graphics, Point2D center, float radius, Color inner, Color outer) {
    graphics.setPaint(new RadialGradientPaint(center, radius, new float[] {0f, 1f}, new Color[] {inner, outer}));
  }

  // paint a gradient with several colors
  // use a LinearGradientPaint with multiple stops
  // fade from red through yellow to green
  void multiGradient(Graphics2D graphics, Point2D start, Point2D end, float[] stops, Color[] colors) {
    graphics.setPaint(new LinearGradientPaint(start, end, stops, colors));
  }

  // draw in XOR mode
  // paint so that drawing twice erases
  // a rubber-band selection that I can remove without repainting
  void xor(Graphics graphics, Color background) {
    graphics.setXORMode(background);
  }

  // restrict drawing to a shape
  // intersect the Graphics2D clip with a region
  // my plot lines spill outside the chart area
  void clip(Graphics2D graphics, Shape region) {
    graphics.clip(region);
  }

  // draw without changing the graphics state
  // paint on a temporary copy made with Graphics.create
  // my rotation leaks into everything drawn afterwards
  void isolated(Graphics graphics, Consumer<Graphics2D> painter) {
    Graphics2D copy = (Graphics2D) graphics.create();
    try {
      painter.accept(copy);
    } finally {
      copy.dispose();
    }
  }

  // move the drawing origin
  // translate the Graphics coordinate system
  // make 0,0 the middle of my panel
  void translate(Graphics graphics, int x, int y) {
    graphics.translate(x, y);
  }

  // flip the y axis
  // use Cartesian coordinates in Graphics2D
  // I want the origin at the bottom left with y going up
  void flipY(Graphics2D graphics, int height) {
    graphics.translate(0, height);
    graphics.scale(1, -1);
  }

  // smooth the edges of drawn text
  // turn on text antialiasing in Graphics2D
  // drawString output looks pixelated
  void textAntialias(Graphics2D graphics) {
    graphics.setRenderingHint(RenderingHints.KEY_TEXT_ANTIALIASING, RenderingHints.VALUE_TEXT_ANTIALIAS_ON);
  }

  // use high quality image scaling
  // set bicubic interpolation on Graphics2D
  // pictures look blocky when drawn at another size
  void bicubic(Graphics2D graphics) {
    graphics.setRenderingHint(RenderingHints.KEY_INTERPOLATION, RenderingHints.VALUE_INTERPOLATION_BICUBIC);
  }

  // keep pixel art sharp when scaling
  // set nearest neighbour interpolation on Graphics2D
  // my enlarged sprites turn blurry
  void nearest(Graphics2D graphics) {
    graphics.setRenderingHint(RenderingHints.KEY_INTERPOLATION, RenderingHints.VALUE_INTERPOLATION_NEAREST_NEIGHBOR);
  }

  // draw an image at a position
  // paint a picture with Graphics.drawImage
  // put the player's sprite on the canvas at x, y
  void drawImage(Graphics graphics, Image image, int x, int y) {
    graphics.drawImage(image, x, y, null);
  }

  // draw an image stretched to a rectangle
  // paint a picture scaled into given bounds
  // squeeze a photo into a box on my canvas
  void drawScaled(Graphics graphics, Image image, Rectangle bounds) {
    graphics.drawImage(image, bounds.x, bounds.y, bounds.width, bounds.height, null);
  }

  // draw part of an image
  // copy a source rectangle of a picture onto the canvas
  // paint one frame from a sprite sheet
  void drawRegion(Graphics graphics, Image image, Rectangle source, int x, int y) {
    graphics.drawImage(image, x, y, x + source.width, y + source.height, source.x, source.y, source.x + source.width, source.y + source.height, null);
  }

  // draw a rotated sprite
  // paint an image turned about its centre with an AffineTransform
  // make the spaceship face the way it is flying
  void drawRotated(Graphics2D graphics, BufferedImage image, int x, int y, double degrees) {
    AffineTransform transform = AffineTransform.getTranslateInstance(x, y);
    transform.rotate(Math.toRadians(degrees), image.getWidth() / 2.0, image.getHeight() / 2.0);
    graphics.drawImage(image, transform, null);
  }

  // render a frame with a BufferStrategy
  // double-buffer drawing on an AWT Canvas
  // my game flickers on every redraw
  void bufferStrategy(Canvas canvas, Consumer<Graphics> painter) {
    if (canvas.getBufferStrategy() == null) {
      canvas.createBufferStrategy(2);
    }
    BufferStrategy strategy = canvas.getBufferStrategy();
    Graphics graphics = strategy.getDrawGraphics();
    painter.accept(graphics);
    graphics.dispose();
    strategy.show();
  }

  // draw a string
  // paint text at coordinates with Graphics.drawString
  // write the score on my game panel
  void drawString(Graphics graphics, String text, int x, int y) {
    graphics.drawString(text, x, y);
  }

  // draw text from its top left corner
  // offset drawString by the font ascent
  // text painted at y = 0 is invisible
  void drawTopLeft(Graphics graphics, String text, int x, int top) {
    graphics.drawString(text, x, top + graphics.getFontMetrics().getAscent());
  }

  // draw right-aligned text
  // paint a string so that it ends at an x coordinate
  // line up the numbers beside my chart axis
  void drawRight(Graphics graphics, String text, int right, int y) {
    graphics.drawString(text, right - graphics.getFontMetrics().stringWidth(text), y);
  }

  // draw multi-line text
  // paint each line of a string below the previous one
  // drawString ignores my newline characters
  void drawLines(Graphics graphics, String text, int x, int y) {
    int baseline = y;
    for (String line : text.split("\\R")) {
      graphics.drawString(line, x, baseline);
      baseline += graphics.getFontMetrics().getHeight();
    }
  }

  // draw word-wrapped text
  // break a paragraph to a width with LineBreakMeasurer
  // a long caption runs off the edge of my image
  void drawWrapped(Graphics2D graphics, String text, float x, float y, float width) {
    AttributedString styled = new AttributedString(text, Map.of(TextAttribute.FONT, graphics.getFont()));
    LineBreakMeasurer measurer = new LineBreakMeasurer(styled.getIterator(), graphics.getFontRenderContext());
    float top = y;
    while (measurer.getPosition() < text.length()) {
      TextLayout line = measurer.nextLayout(width);
      line.draw(graphics, x, top + line.getAscent());
      top += line.getAscent() + line.getDescent() + line.getLeading();
    }
  }

  // draw text with a drop shadow
  // paint a dark offset copy behind a string
  // white captions are unreadable on bright photos
  void drawShadow(Graphics graphics, String text, int x, int y, Color color) {
    graphics.setColor(new Color(0, 0, 0, 160));
    graphics.drawString(text, x + 2, y + 2);
    graphics.setColor(color);
    graphics.drawString(text, x, y);
  }

  // get the line height of a font
  // read the text height from FontMetrics
  // how far apart should rows of drawn text be
  void lineHeight(Graphics graphics, Font font) {
    int lineHeight = graphics.getFontMetrics(font).getHeight();
  }

  // measure text without a Graphics object
  // get string bounds from a Font and a FontRenderContext
  // how big must the image be to hold this caption
  void measure(Font font, String text) {
    Rectangle2D bounds = font.getStringBounds(text, new FontRenderContext(null, true, true));
  }

  // scale a font to fit a width
  // derive the Font size at which a string fills a box
  // shrink a long title until all of the words fit on the badge
  void fitFont(Graphics graphics, Font font, String text, int width) {
    int textWidth = Math.max(1, graphics.getFontMetrics(font).stringWidth(text));
    Font fitted = font.deriveFont(font.getSize2D() * width / textWidth);
  }

  // create a font
  // make a Font from a family name and point size
  // I want plain Arial at 14
  void createFont(String family, int size) {
    Font font = new Font(family, Font.PLAIN, size);
  }

  // make a font italic
  // add the slanted style to an existing Font
  // keep the typeface and weight but lean the letters
  void italic(Font font) {
    Font italic = font.deriveFont(font.getStyle() | Font.ITALIC);
  }

  // make a font bold and italic
  // combine two Font styles
  // can letters be heavy and slanted at once
  void boldItalic(Font font) {
    Font styled = font.deriveFont(Font.BOLD | Font.ITALIC);
  }

  // remove bold from a font
  // clear the BOLD bit of a Font's style
  // get the normal weight version of this typeface
  void unbold(Font font) {
    Font regular = font.deriveFont(font.getStyle() & ~Font.BOLD);
  }

  // make a strikethrough font
  // derive a Font with TextAttribute.STRIKETHROUGH
  // cross out the text of finished to-do items
  void strike(Font font) {
    Font struck = font.deriveFont(Map.of(TextAttribute.STRIKETHROUGH, TextAttribute.STRIKETHROUGH_ON));
  }

  // change the letter spacing of a font
  // set the tracking attribute on a Font
  // spread the characters of a heading further apart
  void tracking(Font font, double tracking) {
    Font spaced = font.deriveFont(Map.of(TextAttribute.TRACKING, tracking));
  }

  // parse a font from a string
  // decode a Font description from a config file
  // turn "Arial-BOLD-18" into a usable typeface
  void decodeFont(String description) {
    Font font = Font.decode(description);
  }

  // load a font from the classpath
  // create a Font from a TTF resource in the jar
  // ship my own typeface inside the application
  void resourceFont(Class<?> owner, String name, float size) throws Exception {
    Font font;
    try (InputStream input = owner.getResourceAsStream(name)) {
      font = Font.createFont(Font.TRUETYPE_FONT, input).deriveFont(size);
    }
  }

  // check if a font is installed
  // look for a family name in the GraphicsEnvironment
  // does this computer have Consolas
  void fontInstalled(String family) {
    boolean installed = Arrays.asList(GraphicsEnvironment.getLocalGraphicsEnvironment().getAvailableFontFamilyNames()).contains(family);
  }

  // get a font's family name
  // read which typeface a Font belongs to
  // is this text set in Dialog or in Arial
  void family(Font font) {
    String family = font.getFamily();
  }

  // create a color from RGB values
  // make a Color out of red, green and blue components
  // I need the shade 255, 128, 0
  void rgb(int red, int green, int blue) {
    Color color = new Color(red, green, blue);
  }

  // convert an ARGB int to a Color
  // unpack a pixel value including its alpha
  // new Color(pixel) loses the transparency
  void fromArgb(int argb) {
    Color color = new Color(argb, true);
  }

  // convert a Color to an int
  // pack a colour into one ARGB number
  // store the chosen shade in a database column
  void toInt(Color color) {
    int argb = color.getRGB();
  }

  // get the red, green and blue of a color
  // split a Color into its channels
  // what are the 0-255 components of this shade
  void channels(Color color) {
    int red = color.getRed();
    int green = color.getGreen();
    int blue = color.getBlue();
  }

  // generate a random color
  // pick an arbitrary opaque Color
  // give each ball a different shade by chance
  void randomColor() {
    Color color = new Color(ThreadLocalRandom.current().nextInt(0x1000000));
  }

  // generate a palette of distinct colors
  // space hues evenly around the colour wheel
  // I need N different shades for chart series
  void palette(int count) {
    List<Color> palette = new ArrayList<>();
    for (int i = 0; i < count; i++) {
      palette.add(Color.getHSBColor((float) i / count, 0.7f, 0.9f));
    }
  }

  // lighten a color
  // get a brighter version of a Color
  // a slightly paler shade for the hover state
  void lighten(Color color) {
    Color lighter = color.brighter();
  }

  // invert a color
  // compute the RGB negative of a Color
  // white should become black and red become cyan
  void invert(Color color) {
    Color inverted = new Color(255 - color.getRed(), 255 - color.getGreen(), 255 - color.getBlue());
  }

  // blend two colors
  // interpolate between Colors by a ratio
  // which shade is 30% of the way from red to green
  void blend(Color from, Color to, double ratio) {
    int red = (int) Math.round(from.getRed() + (to.getRed() - from.getRed()) * ratio);
    int green = (int) Math.round(from.getGreen() + (to.getGreen() - from.getGreen()) * ratio);
    int blue = (int) Math.round(from.getBlue() + (to.getBlue() - from.getBlue()) * ratio);
    Color blended = new Color(red, green, blue);
  }

  // choose black or white text for a background
  // pick a contrasting foreground from a Color's brightness
  // labels are unreadable on some of my dark tiles
  void contrast(Color background) {
    double brightness = 0.299 * background.getRed() + 0.587 * background.getGreen() + 0.114 * background.getBlue();
    Color foreground = brightness > 128 ? Color.BLACK : Color.WHITE;
  }

  // measure the difference between two colors
  // compute the Euclidean RGB distance of Colors
  // are these two pixels nearly the same shade
  void colorDistance(Color first, Color second) {
    int red = first.getRed() - second.getRed();
    int green = first.getGreen() - second.getGreen();
    int blue = first.getBlue() - second.getBlue();
    double distance = Math.sqrt(red * red + green * green + blue * blue);
  }

  // get a color by its name
  // look up a basic CSS colour keyword as a Color
  // turn the word "red" from a config file into something I can paint with
  void namedColor(String name) {
    Color color = new javax.swing.text.html.StyleSheet().stringToColor(name);
  }

  // convert HSB to RGB
  // pack hue, saturation and brightness into a pixel int
  // I have HSV values and setRGB wants one number
  void hsbToRgb(float hue, float saturation, float brightness) {
    int rgb = Color.HSBtoRGB(hue, saturation, brightness);
  }

  // parse a hex color with alpha
  // decode an eight-digit AARRGGBB string into a Color
  // Color.decode throws on #80FF0000
  void hexAlpha(String hex) {
    Color color = new Color(Integer.parseUnsignedInt(hex.replace("#", ""), 16), true);
  }

  // convert a color to a CSS rgba string
  // format a Color with its opacity for a stylesheet
  // produce rgba(255, 0, 0, 0.50) for my HTML report
  void css(Color color) {
    String css = String.format(Locale.ROOT, "rgba(%d, %d, %d, %.2f)", color.getRed(), color.getGreen(), color.getBlue(), color.getAlpha() / 255.0);
  }

  // check if a point is inside a rectangle
  // hit-test a Rectangle against a position
  // did the click land on my drawn button
  void inRect(Rectangle rectangle, Point point) {
    boolean inside = rectangle.contains(point);
  }

  // check if a point is inside a circle
  // compare a Point2D's distance from the centre with the radius
  // did the player click on the ball
  void inCircle(Point2D center, double radius, Point2D point) {
    boolean inside = center.distance(point) <= radius;
  }

  // check if two circles collide
  // test for overlap using centre distance and radii
  // are the two balls touching
  void circlesCollide(Point2D first, double firstRadius, Point2D second, double secondRadius) {
    boolean colliding = first.distance(second) <= firstRadius + secondRadius;
  }

  // check if two shapes overlap
  // intersect arbitrary Shapes using Area
  // collision detection for rotated polygons
  void shapesOverlap(Shape first, Shape second) {
    Area overlap = new Area(first);
    overlap.intersect(new Area(second));
    boolean overlapping = !overlap.isEmpty();
  }

  // merge two shapes
  // compute the union of Shapes with Area.add
  // join overlapping circles into a single outline
  void mergeShapes(Shape first, Shape second) {
    Area union = new Area(first);
    union.add(new Area(second));
  }

  // check if a line crosses a rectangle
  // test a Line2D against a Rectangle2D
  // does a wall block the line of sight
  void lineHitsRect(Line2D line, Rectangle2D rectangle) {
    boolean crosses = rectangle.intersectsLine(line);
  }

  // find which side of a line a point is on
  // use Line2D.relativeCCW for an orientation test
  // is this position left or right of the segment
  void side(Line2D line, Point2D point) {
    int side = line.relativeCCW(point);
  }

  // get the bounding box of a shape
  // find the smallest Rectangle2D around a Shape
  // how wide and tall is my polygon
  void bounds(Shape shape) {
    Rectangle2D bounds = shape.getBounds2D();
  }

  // get the bounding box of a list of points
  // grow a Rectangle to include every Point
  // what area do all my markers cover
  void pointBounds(List<Point> points) {
    Rectangle bounds = new Rectangle(points.get(0));
    for (Point point : points) {
      bounds.add(point);
    }
  }

  // get the center of a rectangle
  // find the middle point of a Rectangle2D
  // where is the midpoint of a sprite's bounds
  void rectCenter(Rectangle2D rectangle) {
    Point2D center = new Point2D.Double(rectangle.getCenterX(), rectangle.getCenterY());
  }

  // expand a rectangle by a margin
  // grow a Rectangle on all four sides
  // make the hit box a few pixels more forgiving
  void grow(Rectangle rectangle, int margin) {
    rectangle.grow(margin, margin);
  }

  // move a rectangle by an offset
  // shift a Rectangle by dx and dy
  // advance the paddle's bounds by its speed
  void moveRect(Rectangle rectangle, int dx, int dy) {
    rectangle.translate(dx, dy);
  }

  // get the midpoint of two points
  // average two Point2D positions
  // where is halfway along an edge, to place its label
  void midpoint(Point2D first, Point2D second) {
    Point2D midpoint = new Point2D.Double((first.getX() + second.getX()) / 2, (first.getY() + second.getY()) / 2);
  }

  // get the angle from one Point to another
  // compute the heading between Point2D positions in degrees
  // which way must the turret turn to aim at the mouse
  void heading(Point2D from, Point2D to) {
    double degrees = Math.toDegrees(Math.atan2(to.getY() - from.getY(), to.getX() - from.getX()));
  }

  // get a point on a circle
  // convert an angle and radius to a Point2D around a centre
  // where does the tip of the clock hand go
  void onCircle(Point2D center, double radius, double radians) {
    Point2D point = new Point2D.Double(center.getX() + radius * Math.cos(radians), center.getY() + radius * Math.sin(radians));
  }

  // find the nearest point in a list
  // pick the Point2D with the smallest distance to a target
  // snap the cursor to the closest vertex
  void nearestPoint(List<Point2D> points, Point2D target) {
    Point2D nearest = Collections.min(points, Comparator.comparingDouble(point -> point.distanceSq(target)));
  }

  // scale a shape
  // resize a Shape with an AffineTransform
  // make my polygon twice as big
  void scaleShape(Shape shape, double factor) {
    Shape scaled = AffineTransform.getScaleInstance(factor, factor).createTransformedShape(shape);
  }

  // move a shape
  // translate any Shape with an AffineTransform
  // my path has no setLocation method
  void moveShape(Shape shape, double dx, double dy) {
    Shape moved = AffineTransform.getTranslateInstance(dx, dy).createTransformedShape(shape);
  }

  // apply a transform to a point
  // map a Point2D through an AffineTransform
  // convert world coordinates to screen pixels
  void transformPoint(AffineTransform transform, Point2D point) {
    Point2D mapped = transform.transform(point, null);
  }

  // convert a stroke to a shape
  // get the outline of a thick line with createStrokedShape
  // detect clicks near a curve that has no area
  void strokedShape(Shape path, float width) {
    Shape outline = new BasicStroke(width).createStrokedShape(path);
  }

  // get the points along a shape
  // flatten a Shape with a PathIterator
  // list the vertices that approximate my curve
  void shapePoints(Shape shape, double flatness) {
    List<Point2D> points = new ArrayList<>();
    double[] coords = new double[6];
    for (PathIterator iterator = shape.getPathIterator(null, flatness); !iterator.isDone(); iterator.next()) {
      if (iterator.currentSegment(coords) != PathIterator.SEG_CLOSE) {
        points.add(new Point2D.Double(coords[0], coords[1]));
      }
    }
  }

  // build a polygon from a list of points
  // convert Points to a java.awt.Polygon
  // turn the clicked corners into a fillable shape
  void polygonOf(List<Point> points) {
    Polygon polygon = new Polygon();
    for (Point point : points) {
      polygon.addPoint(point.x, point.y);
    }
  }

  // fit a size inside a box keeping the aspect ratio
  // scale a Dimension proportionally to a boundary
  // how large can a 4000x3000 photo be within 800x800
  void fitSize(Dimension size, Dimension box) {
    double scale = Math.min(box.getWidth() / size.width, box.getHeight() / size.height);
    Dimension fitted = new Dimension((int) Math.round(size.width * scale), (int) Math.round(size.height * scale));
  }

  // clear the canvas
  // erase a Graphics2D area to a background colour
  // my moving ball leaves a trail of old frames
  void clearCanvas(Graphics2D graphics, Color background, int width, int height) {
    graphics.setBackground(background);
    graphics.clearRect(0, 0, width, height);
  }

  // cast Graphics to Graphics2D
  // get the Java 2D context and set its line width
  // the Graphics in paintComponent has no setStroke
  void asGraphics2d(Graphics graphics, float lineWidth) {
    Graphics2D graphics2d = (Graphics2D) graphics;
    graphics2d.setStroke(new BasicStroke(lineWidth));
  }

  // draw a dotted line
  // stroke a segment as a row of round dots
  // paint faint guide lines on a chart
  void dotted(Graphics2D graphics, Line2D line, float width) {
    graphics.setStroke(new BasicStroke(width, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND, 1, new float[] {0, width * 2}, 0));
    graphics.draw(line);
  }

  // draw a circular progress ring
  // stroke an open Arc2D for a fraction of a turn
  // show 75% as a donut gauge
  void progressRing(Graphics2D graphics, Rectangle2D bounds, double fraction) {
    graphics.draw(new Arc2D.Double(bounds, 90, -360 * fraction, Arc2D.OPEN));
  }

  // draw a raised 3D rectangle
  // paint a bevelled block with fill3DRect
  // give my Tetris bricks highlighted edges
  void raised(Graphics graphics, int x, int y, int width, int height) {
    graphics.fill3DRect(x, y, width, height, true);
  }

  // plot a function
  // trace y = f(x) as a Path2D across the canvas
  // draw a sine wave on my panel
  void plot(Graphics2D graphics, DoubleUnaryOperator function, int width) {
    Path2D curve = new Path2D.Double();
    curve.moveTo(0, function.applyAsDouble(0));
    for (int x = 1; x <= width; x++) {
      curve.lineTo(x, function.applyAsDouble(x));
    }
    graphics.draw(curve);
  }

  // draw outlined text
  // stroke the glyph shapes of a string and then fill them
  // meme-style white letters with a black edge
  void outlined(Graphics2D graphics, String text, float x, float y) {
    Shape glyphs = graphics.getFont().createGlyphVector(graphics.getFontRenderContext(), text).getOutline(x, y);
    graphics.setColor(Color.BLACK);
    graphics.setStroke(new BasicStroke(3, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND));
    graphics.draw(glyphs);
    graphics.setColor(Color.WHITE);
    graphics.fill(glyphs);
  }

  // set the font size for drawString
  // enlarge the current font of a Graphics context
  // my painted "Game Over" is too small
  void graphicsFont(Graphics graphics, float size) {
    graphics.setFont(graphics.getFont().deriveFont(size));
  }

  // draw an image centered in an area
  // paint a BufferedImage in the middle of a canvas
  // the logo should stay mid-panel at any window size
  void centered(Graphics graphics, BufferedImage image, int width, int height) {
    graphics.drawImage(image, (width - image.getWidth()) / 2, (height - image.getHeight()) / 2, null);
  }

  // draw a mirrored sprite
  // paint an image with a negative width
  // make my character face left using the same picture
  void mirrored(Graphics graphics, BufferedImage image, int x, int y) {
    graphics.drawImage(image, x + image.getWidth(), y, -image.getWidth(), image.getHeight(), null);
  }

  // skew the graphics
  // apply a shear to Graphics2D
  // slant a rectangle into a parallelogram when painting
  void shear(Graphics2D graphics, double factor) {
    graphics.shear(factor, 0);
  }

  // get the area that needs repainting
  // read the clip bounds of a Graphics
  // skip drawing the tiles that are off screen
  void clipBounds(Graphics graphics) {
    Rectangle dirty = graphics.getClipBounds();
  }

  // combine two transforms
  // concatenate AffineTransforms into one matrix
  // apply a zoom and then a rotation in a single step
  void concat(AffineTransform first, AffineTransform second) {
    AffineTransform combined = new AffineTransform(first);
    combined.preConcatenate(second);
  }

  // zoom around a point
  // scale an AffineTransform about a fixed screen position
  // the spot under the mouse should stay put when zooming
  void zoomAt(AffineTransform view, Point2D anchor, double factor) {
    AffineTransform zoom = AffineTransform.getTranslateInstance(anchor.getX(), anchor.getY());
    zoom.scale(factor, factor);
    zoom.translate(-anchor.getX(), -anchor.getY());
    view.preConcatenate(zoom);
  }

  // get the length of a line
  // measure a Line2D from end to end
  // how many pixels long is the segment the user drew
  void lineLength(Line2D line) {
    double length = line.getP1().distance(line.getP2());
  }

  // compute the area of a polygon
  // apply the shoelace formula to a java.awt.Polygon
  // how many square pixels does this region cover
  void polygonArea(Polygon polygon) {
    double sum = 0;
    for (int i = 0; i < polygon.npoints; i++) {
      int next = (i + 1) % polygon.npoints;
      sum += (double) polygon.xpoints[i] * polygon.ypoints[next] - (double) polygon.xpoints[next] * polygon.ypoints[i];
    }
    double area = Math.abs(sum) / 2;
  }

  // keep a rectangle inside bounds
  // clamp a Rectangle's position to an enclosing area
  // my player walks off the edge of the screen
  void clampRect(Rectangle rectangle, Rectangle bounds) {
    int x = Math.max(bounds.x, Math.min(rectangle.x, bounds.x + bounds.width - rectangle.width));
    int y = Math.max(bounds.y, Math.min(rectangle.y, bounds.y + bounds.height - rectangle.height));
    rectangle.setLocation(x, y);
  }

  // convert a color to gray
  // desaturate a Color using luma weights
  // a washed-out shade for disabled items
  void gray(Color color) {
    int level = (299 * color.getRed() + 587 * color.getGreen() + 114 * color.getBlue()) / 1000;
    Color gray = new Color(level, level, level);
  }

  // get the opacity of a color
  // read the alpha channel of a Color
  // how see-through is this shade from 0 to 255
  void alphaOf(Color color) {
    int alpha = color.getAlpha();
  }

  // find a font that supports some text
  // search the installed Fonts for one with all the glyphs
  // Chinese characters are drawn as empty boxes
  void fontFor(String text) {
    Optional<Font> font = Arrays.stream(GraphicsEnvironment.getLocalGraphicsEnvironment().getAllFonts())
        .filter(candidate -> candidate.canDisplayUpTo(text) == -1)
        .findFirst();
  }
}
