import java.awt.*;
import java.awt.datatransfer.*;
import java.awt.event.*;
import java.awt.geom.*;
import java.awt.image.*;
import java.awt.print.*;
import java.io.*;
import java.net.*;
import java.nio.*;
import java.nio.file.*;
import java.util.*;
import java.util.List;
import java.util.concurrent.*;
import java.util.function.*;
import javax.imageio.*;
import javax.imageio.stream.*;
import javax.print.*;
import javax.print.attribute.*;
import javax.print.attribute.standard.*;
import javax.sound.midi.*;
import javax.sound.sampled.*;
import javax.swing.*;

class AwtImageDesktopSoundTasks {
  // load an image from the classpath
  // read a picture resource in the jar with ImageIO
  // my sprites load in the IDE but not from the packaged app
  void resourceImage(Class<?> owner, String name) throws Exception {
    BufferedImage image = ImageIO.read(Objects.requireNonNull(owner.getResource(name), name));
  }

  // decode a base64 string to an image
  // turn Base64 text or a data URI into a BufferedImage
  // the browser sent data:image/png;base64,... and I need the picture
  void fromBase64(String encoded) throws Exception {
    byte[] bytes = Base64.getDecoder().decode(encoded.substring(encoded.indexOf(',') + 1));
    BufferedImage image = ImageIO.read(new ByteArrayInputStream(bytes));
  }

  // save an image as JPEG
  // flatten a BufferedImage onto white and write a JPG file
  // ImageIO writes an empty or pink jpg from my transparent picture
  void saveJpeg(BufferedImage image, File file) throws Exception {
    BufferedImage opaque = new BufferedImage(image.getWidth(), image.getHeight(), BufferedImage.TYPE_INT_RGB);
    Graphics2D graphics = opaque.createGraphics();
    graphics.drawImage(image, 0, 0, Color.WHITE, null);
    graphics.dispose();
    ImageIO.write(opaque, "jpg", file);
  }

  // convert an image to an InputStream
  // expose a BufferedImage as a stream of PNG bytes
  // the upload API wants a stream and I have a picture in memory
  void imageInput(BufferedImage image) throws Exception {
    ByteArrayOutputStream buffer = new ByteArrayOutputStream();
    ImageIO.write(image, "png", buffer);
    InputStream input = new ByteArrayInputStream(buffer.toByteArray());
  }

  // check if a file is an image
  // test whether ImageIO can decode a file
  // is this upload really a picture or just named .png
  void isImage(File file) throws Exception {
    boolean isImage = ImageIO.read(file) != null;
  }

  // read an image's size without loading it
  // get width and height from the header with an ImageReader
  // finding the resolution of huge photos uses too much memory
  void headerSize(File file) throws Exception {
    Dimension size;
    try (ImageInputStream input = ImageIO.createImageInputStream(file)) {
      ImageReader reader = ImageIO.getImageReaders(input).next();
      reader.setInput(input);
      size = new Dimension(reader.getWidth(0), reader.getHeight(0));
      reader.dispose();
    }
  }

  // load a large image at reduced resolution
  // subsample while decoding with ImageReadParam
  // OutOfMemoryError when opening a giant scan for a preview
  void subsample(File file, int step) throws Exception {
    BufferedImage preview;
    try (ImageInputStream input = ImageIO.createImageInputStream(file)) {
      ImageReader reader = ImageIO.getImageReaders(input).next();
      reader.setInput(input);
      ImageReadParam param = reader.getDefaultReadParam();
      param.setSourceSubsampling(step, step, 0, 0);
      preview = reader.read(0, param);
      reader.dispose();
    }
  }

  // count the pages of a TIFF
  // get the number of images in a multi-frame file
  // how many sheets are in this scanned fax
  void pageCount(File file) throws Exception {
    int pages;
    try (ImageInputStream input = ImageIO.createImageInputStream(file)) {
      ImageReader reader = ImageIO.getImageReaders(input).next();
      reader.setInput(input);
      pages = reader.getNumImages(true);
      reader.dispose();
    }
  }

  // write a multi-page TIFF
  // save several BufferedImages as one image sequence
  // combine scanned sheets into a single tif file
  void writeTiff(List<BufferedImage> pages, Path path) throws Exception {
    ImageWriter writer = ImageIO.getImageWritersByFormatName("tiff").next();
    try (OutputStream file = Files.newOutputStream(path); ImageOutputStream output = ImageIO.createImageOutputStream(file)) {
      writer.setOutput(output);
      writer.prepareWriteSequence(null);
      for (BufferedImage page : pages) {
        writer.writeToSequence(new IIOImage(page, null, null), null);
      }
      writer.endWriteSequence();
    } finally {
      writer.dispose();
    }
  }

  // turn off the ImageIO disk cache
  // make ImageIO buffer in memory
  // "Can't create cache file" when reading pictures on the server
  void noCache() {
    ImageIO.setUseCache(false);
  }

  // reload ImageIO plugins
  // scan the classpath for additional image readers
  // my WebP plugin is not found inside Tomcat
  void scanPlugins() {
    ImageIO.scanForPlugins();
  }

  // create a thumbnail keeping the aspect ratio
  // shrink a BufferedImage proportionally to a maximum side
  // make a small preview of a photo without distorting it
  void thumbnail(BufferedImage image, int maxSize) {
    double scale = (double) maxSize / Math.max(image.getWidth(), image.getHeight());
    int width = Math.max(1, (int) Math.round(image.getWidth() * scale));
    int height = Math.max(1, (int) Math.round(image.getHeight() * scale));
    BufferedImage thumbnail = new BufferedImage(width, height, BufferedImage.TYPE_INT_ARGB);
    Graphics2D graphics = thumbnail.createGraphics();
    graphics.setRenderingHint(RenderingHints.KEY_INTERPOLATION, RenderingHints.VALUE_INTERPOLATION_BILINEAR);
    graphics.drawImage(image, 0, 0, width, height, null);
    graphics.dispose();
  }

  // scale an image by a factor
  // zoom a BufferedImage with AffineTransformOp
  // make the picture half or double its size
  void scaleBy(BufferedImage image, double factor) {
    AffineTransformOp operation = new AffineTransformOp(AffineTransform.getScaleInstance(factor, factor), AffineTransformOp.TYPE_BILINEAR);
    BufferedImage scaled = operation.filter(image, null);
  }

  // crop an image to a centered square
  // cut the middle of a BufferedImage at 1:1
  // make an avatar from a landscape photo
  void square(BufferedImage image) {
    int side = Math.min(image.getWidth(), image.getHeight());
    BufferedImage square = image.getSubimage((image.getWidth() - side) / 2, (image.getHeight() - side) / 2, side, side);
  }

  // split an image into tiles
  // slice a sprite sheet into equal frames
  // cut a picture into puzzle pieces
  void tiles(BufferedImage sheet, int tileWidth, int tileHeight) {
    List<BufferedImage> tiles = new ArrayList<>();
    for (int y = 0; y + tileHeight <= sheet.getHeight(); y += tileHeight) {
      for (int x = 0; x + tileWidth <= sheet.getWidth(); x += tileWidth) {
        tiles.add(sheet.getSubimage(x, y, tileWidth, tileHeight));
      }
    }
  }

  // join two images side by side
  // concatenate BufferedImages horizontally
  // make one before-and-after picture from two photos
  void sideBySide(BufferedImage left, BufferedImage right) {
    BufferedImage joined = new BufferedImage(left.getWidth() + right.getWidth(), Math.max(left.getHeight(), right.getHeight()), BufferedImage.TYPE_INT_ARGB);
    Graphics2D graphics = joined.createGraphics();
    graphics.drawImage(left, 0, 0, null);
    graphics.drawImage(right, left.getWidth(), 0, null);
    graphics.dispose();
  }

  // overlay one image on another
  // composite a picture onto a BufferedImage at a position
  // paste a logo over a photo
  void overlay(BufferedImage base, Image overlay, int x, int y) {
    Graphics2D graphics = base.createGraphics();
    graphics.drawImage(overlay, x, y, null);
    graphics.dispose();
  }

  // flip an image vertically
  // mirror a BufferedImage top to bottom
  // my OpenGL capture comes out upside down
  void flipVertical(BufferedImage image) {
    AffineTransform flip = new AffineTransform(1, 0, 0, -1, 0, image.getHeight());
    BufferedImage flipped = new AffineTransformOp(flip, AffineTransformOp.TYPE_NEAREST_NEIGHBOR).filter(image, null);
  }

  // rotate an image by any angle
  // turn a BufferedImage onto a canvas big enough for its corners
  // tilting a photo by 30 degrees cuts off the edges
  void rotateAny(BufferedImage image, double degrees) {
    AffineTransform rotation = AffineTransform.getRotateInstance(Math.toRadians(degrees));
    Rectangle bounds = rotation.createTransformedShape(new Rectangle(image.getWidth(), image.getHeight())).getBounds();
    BufferedImage rotated = new BufferedImage(bounds.width, bounds.height, BufferedImage.TYPE_INT_ARGB);
    Graphics2D graphics = rotated.createGraphics();
    graphics.setRenderingHint(RenderingHints.KEY_INTERPOLATION, RenderingHints.VALUE_INTERPOLATION_BILINEAR);
    graphics.translate(-bounds.x, -bounds.y);
    graphics.drawImage(image, rotation, null);
    graphics.dispose();
  }

  // add a border around an image
  // pad a BufferedImage with a coloured margin
  // put a white frame on a photo
  void pad(BufferedImage image, int margin, Color color) {
    BufferedImage framed = new BufferedImage(image.getWidth() + 2 * margin, image.getHeight() + 2 * margin, BufferedImage.TYPE_INT_ARGB);
    Graphics2D graphics = framed.createGraphics();
    graphics.setColor(color);
    graphics.fillRect(0, 0, framed.getWidth(), framed.getHeight());
    graphics.drawImage(image, margin, margin, null);
    graphics.dispose();
  }

  // round the corners of an image
  // mask a BufferedImage with a smooth rounded rectangle
  // apply border-radius to a picture
  void roundCorners(BufferedImage image, int radius) {
    BufferedImage rounded = new BufferedImage(image.getWidth(), image.getHeight(), BufferedImage.TYPE_INT_ARGB);
    Graphics2D graphics = rounded.createGraphics();
    graphics.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
    graphics.fillRoundRect(0, 0, image.getWidth(), image.getHeight(), radius * 2, radius * 2);
    graphics.setComposite(AlphaComposite.SrcIn);
    graphics.drawImage(image, 0, 0, null);
    graphics.dispose();
  }

  // invert the colors of an image
  // make a photo negative of a BufferedImage
  // turn a white-on-black scan into black-on-white
  void negative(BufferedImage image) {
    for (int y = 0; y < image.getHeight(); y++) {
      for (int x = 0; x < image.getWidth(); x++) {
        image.setRGB(x, y, image.getRGB(x, y) ^ 0x00FFFFFF);
      }
    }
  }

  // convert an image to black and white
  // binarize a BufferedImage to one bit per pixel
  // prepare a monochrome scan for OCR
  void binary(BufferedImage image) {
    BufferedImage monochrome = new BufferedImage(image.getWidth(), image.getHeight(), BufferedImage.TYPE_BYTE_BINARY);
    Graphics2D graphics = monochrome.createGraphics();
    graphics.drawImage(image, 0, 0, Color.WHITE, null);
    graphics.dispose();
  }

  // sharpen an image
  // apply a sharpening kernel with ConvolveOp
  // make a soft photo look crisper
  void sharpen(BufferedImage image) {
    Kernel kernel = new Kernel(3, 3, new float[] {0, -1, 0, -1, 5, -1, 0, -1, 0});
    BufferedImage sharpened = new ConvolveOp(kernel, ConvolveOp.EDGE_NO_OP, null).filter(image, null);
  }

  // detect edges in an image
  // convolve an opaque BufferedImage with a Laplacian kernel
  // keep only the outlines of objects in a photo
  void edges(BufferedImage image) {
    Kernel kernel = new Kernel(3, 3, new float[] {-1, -1, -1, -1, 8, -1, -1, -1, -1});
    BufferedImage edges = new ConvolveOp(kernel).filter(image, null);
  }

  // tint an image
  // recolour the visible pixels of a BufferedImage with SrcAtop
  // turn a black icon blue while keeping its transparency
  void tint(BufferedImage image, Color color) {
    Graphics2D graphics = image.createGraphics();
    graphics.setComposite(AlphaComposite.SrcAtop);
    graphics.setColor(color);
    graphics.fillRect(0, 0, image.getWidth(), image.getHeight());
    graphics.dispose();
  }

  // make one color of an image transparent
  // key out a background colour into a new ARGB BufferedImage
  // remove the white behind my logo
  void keyOut(BufferedImage image, Color color) {
    BufferedImage keyed = new BufferedImage(image.getWidth(), image.getHeight(), BufferedImage.TYPE_INT_ARGB);
    for (int y = 0; y < image.getHeight(); y++) {
      for (int x = 0; x < image.getWidth(); x++) {
        int pixel = image.getRGB(x, y);
        keyed.setRGB(x, y, pixel == color.getRGB() ? 0 : pixel);
      }
    }
  }

  // replace a color in an image
  // swap every matching pixel of a BufferedImage
  // change the red shirt of a sprite to green
  void replaceColor(BufferedImage image, Color from, Color to) {
    for (int y = 0; y < image.getHeight(); y++) {
      for (int x = 0; x < image.getWidth(); x++) {
        if (image.getRGB(x, y) == from.getRGB()) {
          image.setRGB(x, y, to.getRGB());
        }
      }
    }
  }

  // change the opacity of an image
  // make a faded copy of a BufferedImage
  // I need my picture 40% see-through
  void fade(BufferedImage image, float opacity) {
    BufferedImage faded = new BufferedImage(image.getWidth(), image.getHeight(), BufferedImage.TYPE_INT_ARGB);
    Graphics2D graphics = faded.createGraphics();
    graphics.setComposite(AlphaComposite.SrcOver.derive(opacity));
    graphics.drawImage(image, 0, 0, null);
    graphics.dispose();
  }

  // change the type of a BufferedImage
  // redraw a picture in another pixel format
  // OpenCV needs TYPE_3BYTE_BGR but my image is indexed
  void changeType(BufferedImage image, int imageType) {
    BufferedImage converted = new BufferedImage(image.getWidth(), image.getHeight(), imageType);
    Graphics2D graphics = converted.createGraphics();
    graphics.drawImage(image, 0, 0, null);
    graphics.dispose();
  }

  // compare two images pixel by pixel
  // check whether BufferedImages are identical
  // does the screenshot match the reference picture
  void sameImage(BufferedImage first, BufferedImage second) {
    int width = first.getWidth();
    int height = first.getHeight();
    boolean identical = width == second.getWidth() && height == second.getHeight()
        && Arrays.equals(first.getRGB(0, 0, width, height, null, 0, width), second.getRGB(0, 0, width, height, null, 0, width));
  }

  // get the average color of an image
  // compute the mean RGB of a BufferedImage
  // one placeholder shade that represents a whole photo
  void average(BufferedImage image) {
    int[] pixels = image.getRGB(0, 0, image.getWidth(), image.getHeight(), null, 0, image.getWidth());
    int red = (int) Arrays.stream(pixels).map(pixel -> pixel >> 16 & 0xFF).average().orElse(0);
    int green = (int) Arrays.stream(pixels).map(pixel -> pixel >> 8 & 0xFF).average().orElse(0);
    int blue = (int) Arrays.stream(pixels).map(pixel -> pixel & 0xFF).average().orElse(0);
    Color average = new Color(red, green, blue);
  }

  // compute the brightness histogram of an image
  // count the pixels of a BufferedImage at each grey level
  // is my photo mostly dark or mostly light
  void histogram(BufferedImage image) {
    int[] histogram = new int[256];
    for (int pixel : image.getRGB(0, 0, image.getWidth(), image.getHeight(), null, 0, image.getWidth())) {
      Color color = new Color(pixel);
      histogram[(299 * color.getRed() + 587 * color.getGreen() + 114 * color.getBlue()) / 1000]++;
    }
  }

  // check if a pixel is transparent
  // test the alpha byte at a BufferedImage coordinate
  // did the click hit an empty part of the sprite
  void transparentPixel(BufferedImage image, int x, int y) {
    boolean transparent = image.getRGB(x, y) >>> 24 == 0;
  }

  // create an image from a pixel array
  // fill a new BufferedImage with ARGB ints
  // display the int[] my renderer produced
  void fromPixels(int[] pixels, int width, int height) {
    BufferedImage image = new BufferedImage(width, height, BufferedImage.TYPE_INT_ARGB);
    image.setRGB(0, 0, width, height, pixels, 0, width);
  }

  // create a grayscale image from raw bytes
  // load 8-bit samples into a BufferedImage raster
  // ImageIO.read returns null for my headerless camera data
  void fromGray(byte[] samples, int width, int height) {
    BufferedImage image = new BufferedImage(width, height, BufferedImage.TYPE_BYTE_GRAY);
    image.getRaster().setDataElements(0, 0, width, height, samples);
  }

  // access an image's pixel buffer directly
  // get the backing DataBufferInt array of a BufferedImage
  // getRGB and setRGB are too slow for every frame
  void backing(BufferedImage image) {
    int[] pixels = ((DataBufferInt) image.getRaster().getDataBuffer()).getData();
  }

  // get the bit depth of an image
  // read bits per pixel from the ColorModel
  // is this PNG 8, 24 or 32 bit
  void depth(BufferedImage image) {
    int bitsPerPixel = image.getColorModel().getPixelSize();
  }

  // convert an Icon to a BufferedImage
  // paint an ImageIcon into an image
  // save the picture from a JLabel with ImageIO
  void iconImage(Icon icon) {
    BufferedImage image = new BufferedImage(icon.getIconWidth(), icon.getIconHeight(), BufferedImage.TYPE_INT_ARGB);
    Graphics2D graphics = image.createGraphics();
    icon.paintIcon(null, graphics, 0, 0);
    graphics.dispose();
  }

  // convert a BufferedImage to an ImageIcon
  // wrap an Image as a Swing icon
  // setIcon does not accept the picture I loaded
  void imageIcon(BufferedImage image) {
    ImageIcon icon = new ImageIcon(image);
  }

  // convert text to an image
  // render a string into a tightly sized BufferedImage
  // make a PNG that shows an email address
  void textImage(String text, Font font) {
    Rectangle bounds = font.getStringBounds(text, new java.awt.font.FontRenderContext(null, true, false)).getBounds();
    BufferedImage image = new BufferedImage(Math.max(1, bounds.width), Math.max(1, bounds.height), BufferedImage.TYPE_INT_ARGB);
    Graphics2D graphics = image.createGraphics();
    graphics.setRenderingHint(RenderingHints.KEY_TEXT_ANTIALIASING, RenderingHints.VALUE_TEXT_ANTIALIAS_ON);
    graphics.setFont(font);
    graphics.setColor(Color.BLACK);
    graphics.drawString(text, 0, -bounds.y);
    graphics.dispose();
  }

  // create a screen-compatible image
  // allocate a BufferedImage in the display's native format
  // drawing my sprites is slow because of pixel conversion
  void compatible(int width, int height) {
    GraphicsConfiguration configuration = GraphicsEnvironment.getLocalGraphicsEnvironment().getDefaultScreenDevice().getDefaultConfiguration();
    BufferedImage image = configuration.createCompatibleImage(width, height, Transparency.TRANSLUCENT);
  }

  // load an image with Toolkit
  // get an AWT Image from a file name asynchronously
  // open a picture the old way, without ImageIO
  void toolkitImage(String fileName) {
    Image image = Toolkit.getDefaultToolkit().getImage(fileName);
  }

  // wait for an image to finish loading
  // block on a MediaTracker until the picture is ready
  // getWidth returns -1 right after Toolkit.getImage
  void waitImage(Component component, Image image) throws Exception {
    MediaTracker tracker = new MediaTracker(component);
    tracker.addImage(image, 0);
    tracker.waitForID(0);
  }

  // copy an image to the clipboard
  // offer a picture as a Transferable with imageFlavor
  // let users paste my chart into Word
  void copyImage(Image image) {
    Toolkit.getDefaultToolkit().getSystemClipboard().setContents(new Transferable() {
      @Override
      public DataFlavor[] getTransferDataFlavors() {
        return new DataFlavor[] {DataFlavor.imageFlavor};
      }

      @Override
      public boolean isDataFlavorSupported(DataFlavor flavor) {
        return DataFlavor.imageFlavor.equals(flavor);
      }

      @Override
      public Object getTransferData(DataFlavor flavor) throws UnsupportedFlavorException {
        if (!isDataFlavorSupported(flavor)) {
          throw new UnsupportedFlavorException(flavor);
        }
        return image;
      }
    }, null);
  }

  // clear the clipboard
  // overwrite the system clipboard with an empty string
  // wipe a copied password so that nobody can paste it
  void clearClipboard() {
    Toolkit.getDefaultToolkit().getSystemClipboard().setContents(new StringSelection(""), null);
  }

  // check if the clipboard has text
  // test whether the string flavor is available
  // should the Paste button be enabled
  void clipboardHasText() {
    boolean hasText = Toolkit.getDefaultToolkit().getSystemClipboard().isDataFlavorAvailable(DataFlavor.stringFlavor);
  }

  // get files from the clipboard
  // read the javaFileListFlavor contents of the system clipboard
  // paste documents that were copied in Explorer
  void clipboardFiles() throws Exception {
    List<File> files = new ArrayList<>();
    for (Object item : (List<?>) Toolkit.getDefaultToolkit().getSystemClipboard().getData(DataFlavor.javaFileListFlavor)) {
      files.add((File) item);
    }
  }

  // get HTML from the clipboard
  // read the copied fragment with its markup
  // keep the formatting of text pasted from a browser
  void clipboardHtml() throws Exception {
    String html = (String) Toolkit.getDefaultToolkit().getSystemClipboard().getData(DataFlavor.fragmentHtmlFlavor);
  }

  // listen for clipboard content type changes
  // add a FlavorListener to the system clipboard
  // refresh my Paste menu when an image replaces copied text
  void clipboardChanges(Runnable action) {
    Toolkit.getDefaultToolkit().getSystemClipboard().addFlavorListener(event -> action.run());
  }

  // move the mouse pointer
  // position the cursor on screen with Robot
  // jump the arrow to given desktop coordinates from code
  void moveMouse(Robot robot, int x, int y) {
    robot.mouseMove(x, y);
  }

  // simulate a right click
  // press the secondary mouse button with Robot
  // open a context menu in a UI automation script
  void robotRight(Robot robot) {
    robot.mousePress(InputEvent.BUTTON3_DOWN_MASK);
    robot.mouseRelease(InputEvent.BUTTON3_DOWN_MASK);
  }

  // simulate a mouse drag
  // hold the button and move between two points with Robot
  // automate a drag and drop gesture
  void robotDrag(Robot robot, Point from, Point to) {
    robot.mouseMove(from.x, from.y);
    robot.mousePress(InputEvent.BUTTON1_DOWN_MASK);
    robot.delay(100);
    robot.mouseMove(to.x, to.y);
    robot.mouseRelease(InputEvent.BUTTON1_DOWN_MASK);
  }

  // simulate the mouse wheel
  // scroll by some notches with Robot
  // page down in another window automatically
  void robotWheel(Robot robot, int notches) {
    robot.mouseWheel(notches);
  }

  // simulate a Ctrl key combination
  // send a keyboard shortcut with Robot
  // press Ctrl+C from code
  void robotShortcut(Robot robot, int keyCode) {
    robot.keyPress(KeyEvent.VK_CONTROL);
    robot.keyPress(keyCode);
    robot.keyRelease(keyCode);
    robot.keyRelease(KeyEvent.VK_CONTROL);
  }

  // type a string with Robot
  // enter text into the focused window by pasting it
  // automate keying in a sentence that has special characters
  void robotType(Robot robot, String text) {
    Toolkit.getDefaultToolkit().getSystemClipboard().setContents(new StringSelection(text), null);
    int modifier = System.getProperty("os.name").startsWith("Mac") ? KeyEvent.VK_META : KeyEvent.VK_CONTROL;
    robot.keyPress(modifier);
    robot.keyPress(KeyEvent.VK_V);
    robot.keyRelease(KeyEvent.VK_V);
    robot.keyRelease(modifier);
  }

  // add a delay between Robot events
  // set the auto delay of a Robot
  // simulated keystrokes are too fast and get lost
  void robotDelay(Robot robot, int millis) {
    robot.setAutoDelay(millis);
  }

  // wait until simulated input has been processed
  // let the event queue drain with Robot.waitForIdle
  // my GUI test asserts before the click is handled
  void robotIdle(Robot robot) {
    robot.waitForIdle();
  }

  // capture a region of the screen
  // grab the pixels of a Rectangle with Robot
  // take a snip of just one part of the desktop
  void captureRegion(Rectangle region) throws Exception {
    BufferedImage capture = new Robot().createScreenCapture(region);
  }

  // take a screenshot of all monitors
  // capture the union of every screen's bounds
  // my screen grab misses the second display
  void captureAll() throws Exception {
    Rectangle desktop = new Rectangle();
    for (GraphicsDevice screen : GraphicsEnvironment.getLocalGraphicsEnvironment().getScreenDevices()) {
      desktop = desktop.union(screen.getDefaultConfiguration().getBounds());
    }
    BufferedImage capture = new Robot().createScreenCapture(desktop);
  }

  // get the bounds of the monitor a window is on
  // read the screen rectangle from a window's GraphicsConfiguration
  // how big is the display currently showing my frame
  void windowScreen(Window window) {
    Rectangle screen = window.getGraphicsConfiguration().getBounds();
  }

  // get the taskbar height
  // read the bottom screen inset from Toolkit
  // how much of the display does the dock take up
  void taskbarHeight(GraphicsConfiguration configuration) {
    int height = Toolkit.getDefaultToolkit().getScreenInsets(configuration).bottom;
  }

  // get the display scale factor
  // read the HiDPI scaling from the default transform
  // is Windows zoomed to 150% or is this a Retina screen
  void scaleFactor(Component component) {
    double scale = component.getGraphicsConfiguration().getDefaultTransform().getScaleX();
  }

  // get the monitor refresh rate
  // read the hertz of the current DisplayMode
  // is the screen running at 60 or 144
  void refreshRate() {
    int hertz = GraphicsEnvironment.getLocalGraphicsEnvironment().getDefaultScreenDevice().getDisplayMode().getRefreshRate();
  }

  // list the supported screen resolutions
  // get all DisplayModes of a monitor
  // fill the video settings menu of my game
  void displayModes(GraphicsDevice screen) {
    DisplayMode[] modes = screen.getDisplayModes();
  }

  // exit full screen mode
  // release the exclusive window of a GraphicsDevice
  // go back to the desktop when Escape is pressed
  void leaveFullScreen(GraphicsDevice screen) {
    screen.setFullScreenWindow(null);
  }

  // run AWT in headless mode
  // set java.awt.headless before using graphics classes
  // "Can't connect to X11 window server" when making images on Linux
  void headless() {
    System.setProperty("java.awt.headless", "true");
  }

  // flush pending drawing to the screen
  // sync the Toolkit after painting a frame
  // my animation stutters on Linux unless the mouse moves
  void sync() {
    Toolkit.getDefaultToolkit().sync();
  }

  // use a custom mouse cursor
  // create a Cursor from an image
  // replace the arrow with my own crosshair picture
  void customCursor(Component component, Image image, Point hotSpot) {
    component.setCursor(Toolkit.getDefaultToolkit().createCustomCursor(image, hotSpot, "custom"));
  }

  // hide the mouse cursor
  // set a blank Cursor on a component
  // no pointer should be visible over my game
  void hideCursor(Component component) {
    BufferedImage blank = new BufferedImage(16, 16, BufferedImage.TYPE_INT_ARGB);
    component.setCursor(Toolkit.getDefaultToolkit().createCustomCursor(blank, new Point(), "blank"));
  }

  // check if opening a browser is supported
  // test Desktop for the BROWSE action
  // Desktop.browse throws UnsupportedOperationException on some Linux systems
  void canBrowse() {
    boolean supported = Desktop.isDesktopSupported() && Desktop.getDesktop().isSupported(Desktop.Action.BROWSE);
  }

  // open the folder that contains a file
  // show a file's parent directory in the system file manager
  // launch Explorer or Finder where the export was saved
  void openFolder(File file) throws Exception {
    Desktop.getDesktop().open(file.getAbsoluteFile().getParentFile());
  }

  // open a file in the default editor
  // launch the associated editing program with Desktop.edit
  // let the user change the config in Notepad
  void editFile(File file) throws Exception {
    Desktop.getDesktop().edit(file);
  }

  // print a file with its associated application
  // hand a document to Desktop.print
  // get a Word file onto paper without parsing it
  void desktopPrint(File file) throws Exception {
    Desktop.getDesktop().print(file);
  }

  // handle the macOS About menu
  // register an AboutHandler with Desktop
  // show my own dialog from the application menu on a Mac
  void aboutHandler(Runnable action) {
    Desktop.getDesktop().setAboutHandler(event -> action.run());
  }

  // run code when the user quits on macOS
  // register a QuitHandler with Desktop
  // Cmd+Q skips my windowClosing listener
  void quitHandler(Runnable action) {
    Desktop.getDesktop().setQuitHandler((event, response) -> {
      action.run();
      response.performQuit();
    });
  }

  // set the dock icon
  // change the application image with the Taskbar API
  // my Mac app shows the Java coffee cup
  void dockIcon(Image image) {
    if (Taskbar.isTaskbarSupported() && Taskbar.getTaskbar().isSupported(Taskbar.Feature.ICON_IMAGE)) {
      Taskbar.getTaskbar().setIconImage(image);
    }
  }

  // flash the taskbar button
  // request the user's attention for a window
  // blink my app when a message arrives in the background
  void attention(Window window) {
    if (Taskbar.isTaskbarSupported() && Taskbar.getTaskbar().isSupported(Taskbar.Feature.USER_ATTENTION_WINDOW)) {
      Taskbar.getTaskbar().requestWindowUserAttention(window);
    }
  }

  // check if the system tray is available
  // test SystemTray support on this desktop
  // can I put an icon next to the clock here
  void traySupported() {
    boolean supported = SystemTray.isSupported();
  }

  // add a menu to a tray icon
  // attach a PopupMenu with an item to a TrayIcon
  // offer Exit when the icon by the clock is right-clicked
  void trayMenu(TrayIcon trayIcon, String label, Runnable action) {
    MenuItem item = new MenuItem(label);
    item.addActionListener(event -> action.run());
    PopupMenu menu = new PopupMenu();
    menu.add(item);
    trayIcon.setPopupMenu(menu);
  }

  // remove a tray icon
  // take a TrayIcon out of the SystemTray
  // the icon by the clock keeps my JVM from exiting
  void removeTray(TrayIcon trayIcon) {
    SystemTray.getSystemTray().remove(trayIcon);
  }

  // minimize a window to the system tray
  // hide a JFrame on close and restore it from a TrayIcon
  // keep my app running by the clock after the X is clicked
  void toTray(JFrame frame, TrayIcon trayIcon) throws Exception {
    frame.setDefaultCloseOperation(JFrame.HIDE_ON_CLOSE);
    trayIcon.addActionListener(event -> {
      frame.setVisible(true);
      frame.toFront();
    });
    SystemTray.getSystemTray().add(trayIcon);
  }

  // change the tray icon's image
  // swap the picture of a TrayIcon at runtime
  // show online or offline status by the clock
  void trayImage(TrayIcon trayIcon, Image image) {
    trayIcon.setImage(image);
  }

  // get the default printer
  // look up the system's default PrintService
  // where will a job go if the user picks nothing
  void defaultPrinter() {
    PrintService printer = PrintServiceLookup.lookupDefaultPrintService();
  }

  // find a printer by name
  // select a specific PrintService
  // always send labels to the Zebra
  void findPrinter(String name) {
    Optional<PrintService> printer = Arrays.stream(PrinterJob.lookupPrintServices())
        .filter(service -> service.getName().equalsIgnoreCase(name))
        .findFirst();
  }

  // print without showing a dialog
  // send a Printable silently to a given PrintService
  // receipts should come out with no prompt
  void silentPrint(Printable printable, PrintService printer) throws Exception {
    PrinterJob job = PrinterJob.getPrinterJob();
    job.setPrintService(printer);
    job.setPrintable(printable);
    job.print();
  }

  // print an image scaled to the page
  // make a Printable that fits a BufferedImage on one sheet
  // put a photo on paper without cropping
  void printImage(PrinterJob job, BufferedImage image) throws Exception {
    job.setPrintable((graphics, page, index) -> {
      if (index > 0) {
        return Printable.NO_SUCH_PAGE;
      }
      double scale = Math.min(page.getImageableWidth() / image.getWidth(), page.getImageableHeight() / image.getHeight());
      graphics.drawImage(image, (int) page.getImageableX(), (int) page.getImageableY(), (int) (image.getWidth() * scale), (int) (image.getHeight() * scale), null);
      return Printable.PAGE_EXISTS;
    });
    job.print();
  }

  // print a JPanel
  // send a Swing component to a PrinterJob
  // get my on-screen invoice form onto paper
  void printPanel(PrinterJob job, JComponent component) throws Exception {
    job.setPrintable((graphics, page, index) -> {
      if (index > 0) {
        return Printable.NO_SUCH_PAGE;
      }
      graphics.translate((int) page.getImageableX(), (int) page.getImageableY());
      component.printAll(graphics);
      return Printable.PAGE_EXISTS;
    });
    job.print();
  }

  // send raw bytes to a printer
  // submit ZPL or ESC/POS commands as a DocPrintJob
  // talk to a thermal receipt printer in its own language
  void rawPrint(PrintService printer, byte[] commands) throws Exception {
    printer.createPrintJob().print(new SimpleDoc(commands, DocFlavor.BYTE_ARRAY.AUTOSENSE, null), null);
  }

  // set the print margins
  // change the imageable area of a PageFormat
  // there is an inch of blank space around everything I print
  void margins(PageFormat format, double margin) {
    Paper paper = format.getPaper();
    paper.setImageableArea(margin, margin, paper.getWidth() - 2 * margin, paper.getHeight() - 2 * margin);
    format.setPaper(paper);
  }

  // print on A4 paper
  // request the ISO A4 media size for a PrinterJob
  // my pages come out formatted for US Letter
  void a4(PrinterJob job) throws Exception {
    PrintRequestAttributeSet attributes = new HashPrintRequestAttributeSet();
    attributes.add(MediaSizeName.ISO_A4);
    job.print(attributes);
  }

  // print a range of pages
  // limit a PrinterJob with PageRanges
  // I want only sheets 2 to 5
  void pageRange(PrinterJob job, int first, int last) throws Exception {
    job.print(new HashPrintRequestAttributeSet(new PageRanges(first, last)));
  }

  // check if a printer accepts PDF
  // test a PrintService for a DocFlavor
  // "invalid flavor" when I send a pdf to print
  void acceptsPdf(PrintService printer) {
    boolean supported = printer.isDocFlavorSupported(DocFlavor.INPUT_STREAM.PDF);
  }

  // play a sound from the classpath
  // open a Clip from a WAV resource in the jar
  // "mark/reset not supported" when playing my packaged sound effect
  void resourceSound(Class<?> owner, String name) throws Exception {
    Clip clip = AudioSystem.getClip();
    try (AudioInputStream audio = AudioSystem.getAudioInputStream(owner.getResource(name))) {
      clip.open(audio);
    }
    clip.start();
  }

  // play a clip and wait until it ends
  // block on a latch until audio playback stops
  // my program exits before the sound is heard
  void playAndWait(Clip clip) throws Exception {
    CountDownLatch finished = new CountDownLatch(1);
    clip.addLineListener(event -> {
      if (event.getType() == LineEvent.Type.STOP) {
        finished.countDown();
      }
    });
    clip.start();
    finished.await();
  }

  // pause an audio clip
  // stop a Clip while keeping its position
  // silence the background music so that it can resume later
  void pauseClip(Clip clip) {
    clip.stop();
  }

  // seek in an audio clip
  // set the playback position of a Clip in seconds
  // skip to 1:30 in the track
  void seek(Clip clip, long seconds) {
    clip.setMicrosecondPosition(TimeUnit.SECONDS.toMicros(seconds));
  }

  // get the playback position of a clip
  // read how many seconds of a Clip have played
  // show the elapsed time in my music player
  void position(Clip clip) {
    double seconds = clip.getMicrosecondPosition() / 1_000_000.0;
  }

  // check if a sound is playing
  // test whether a Clip is running
  // avoid starting the music again while it is still going
  void playing(Clip clip) {
    boolean playing = clip.isRunning();
  }

  // mute an audio clip
  // set the MUTE control of a sound line
  // a speaker button that silences playback without stopping it
  void mute(Clip clip, boolean muted) {
    ((BooleanControl) clip.getControl(BooleanControl.Type.MUTE)).setValue(muted);
  }

  // pan audio left or right
  // set the stereo balance control of a Clip
  // make a sound come from one speaker
  void balance(Clip clip, float balance) {
    ((FloatControl) clip.getControl(FloatControl.Type.BALANCE)).setValue(balance);
  }

  // stream a long audio file
  // feed an AudioInputStream to a SourceDataLine
  // my hour-long WAV is too big for a Clip
  void streamAudio(File file) throws Exception {
    try (AudioInputStream audio = AudioSystem.getAudioInputStream(file); SourceDataLine line = AudioSystem.getSourceDataLine(audio.getFormat())) {
      line.open(audio.getFormat());
      line.start();
      byte[] buffer = new byte[8192];
      for (int count; (count = audio.read(buffer)) != -1; ) {
        line.write(buffer, 0, count);
      }
      line.drain();
    }
  }

  // play a tone at a frequency
  // synthesize a sine wave through the speakers
  // sound a 440 Hz note for half a second
  void tone(double hertz, int millis) throws Exception {
    byte[] samples = new byte[(int) (44100L * millis / 1000)];
    for (int i = 0; i < samples.length; i++) {
      samples[i] = (byte) (Math.sin(2 * Math.PI * hertz * i / 44100) * 100);
    }
    AudioFormat format = new AudioFormat(44100, 8, 1, true, false);
    try (SourceDataLine line = AudioSystem.getSourceDataLine(format)) {
      line.open(format);
      line.start();
      line.write(samples, 0, samples.length);
      line.drain();
    }
  }

  // define a CD quality audio format
  // create an AudioFormat for 16-bit stereo PCM
  // what settings give 44.1 kHz little-endian sound
  void cdFormat() {
    AudioFormat format = new AudioFormat(44100, 16, 2, true, false);
  }

  // read the PCM data of a WAV file
  // load audio bytes without the header using AudioInputStream
  // I need the raw sound for a waveform or FFT
  void pcmBytes(File file) throws Exception {
    byte[] pcm;
    try (AudioInputStream audio = AudioSystem.getAudioInputStream(file)) {
      pcm = audio.readAllBytes();
    }
  }

  // convert PCM bytes to 16-bit samples
  // decode little-endian audio data into a short array
  // get amplitudes out of a microphone buffer
  void samples(byte[] pcm) {
    short[] samples = new short[pcm.length / 2];
    ByteBuffer.wrap(pcm).order(ByteOrder.LITTLE_ENDIAN).asShortBuffer().get(samples);
  }

  // measure the loudness of audio samples
  // compute the RMS level of 16-bit sound in decibels
  // drive a microphone volume meter
  void loudness(short[] samples) {
    double sum = 0;
    for (short sample : samples) {
      sum += Math.pow(sample / 32768.0, 2);
    }
    double decibels = 20 * Math.log10(Math.sqrt(sum / samples.length));
  }

  // join two WAV files
  // concatenate AudioInputStreams of the same format
  // append one recording to the end of another
  void joinWav(File first, File second, File target) throws Exception {
    try (AudioInputStream head = AudioSystem.getAudioInputStream(first); AudioInputStream tail = AudioSystem.getAudioInputStream(second)) {
      AudioInputStream joined = new AudioInputStream(new SequenceInputStream(head, tail), head.getFormat(), head.getFrameLength() + tail.getFrameLength());
      AudioSystem.write(joined, AudioFileFormat.Type.WAVE, target);
    }
  }

  // trim a WAV file
  // keep only the first seconds of a recording
  // make a 30 second preview of a track
  void trimWav(File source, File target, int seconds) throws Exception {
    try (AudioInputStream audio = AudioSystem.getAudioInputStream(source)) {
      long frames = Math.min(audio.getFrameLength(), (long) (seconds * audio.getFormat().getFrameRate()));
      AudioSystem.write(new AudioInputStream(audio, audio.getFormat(), frames), AudioFileFormat.Type.WAVE, target);
    }
  }

  // check if a microphone is available
  // test whether a TargetDataLine supports a format
  // can this machine record sound at all
  void hasMicrophone(AudioFormat format) {
    boolean available = AudioSystem.isLineSupported(new DataLine.Info(TargetDataLine.class, format));
  }

  // stop recording audio
  // halt and close a TargetDataLine
  // release the microphone when the user presses Stop
  void stopRecording(TargetDataLine line) {
    line.stop();
    line.close();
  }

  // play audio on a specific output device
  // get a Clip from a chosen Mixer
  // send the sound to the headset rather than the speakers
  void clipOnDevice(Mixer.Info device, AudioInputStream audio) throws Exception {
    Clip clip = AudioSystem.getClip(device);
    clip.open(audio);
    clip.start();
  }

  // list MIDI devices
  // get the available MIDI ports from MidiSystem
  // is my USB keyboard instrument detected
  void midiDevices() {
    MidiDevice.Info[] devices = MidiSystem.getMidiDeviceInfo();
  }

  // change the MIDI instrument
  // send a program change to a MidiChannel
  // play notes as a violin instead of a piano
  void instrument(MidiChannel channel, int program) {
    channel.programChange(program);
  }

  // change the tempo of MIDI playback
  // set a Sequencer's speed in beats per minute
  // slow the song down for practice
  void tempo(Sequencer sequencer, float bpm) {
    sequencer.setTempoInBPM(bpm);
  }

  // add a note to a MIDI track
  // append NOTE_ON and NOTE_OFF events at given ticks
  // compose a melody in code
  void addNote(Track track, int pitch, long tick, long duration) throws Exception {
    track.add(new MidiEvent(new ShortMessage(ShortMessage.NOTE_ON, 0, pitch, 100), tick));
    track.add(new MidiEvent(new ShortMessage(ShortMessage.NOTE_OFF, 0, pitch, 0), tick + duration));
  }

  // save a MIDI file
  // write a Sequence to disk with MidiSystem
  // export my generated tune as .mid
  void saveMidi(Sequence sequence, File file) throws Exception {
    MidiSystem.write(sequence, 1, file);
  }
}
