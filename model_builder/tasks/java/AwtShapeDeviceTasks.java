import java.awt.*;
import java.awt.datatransfer.*;
import java.awt.dnd.*;
import java.awt.event.*;
import java.awt.font.*;
import java.awt.geom.*;
import java.awt.image.*;
import java.awt.print.*;
import java.io.*;
import java.util.*;
import java.util.List;
import javax.imageio.*;
import javax.imageio.metadata.*;
import javax.print.*;
import javax.print.attribute.standard.*;
import javax.print.event.*;
import javax.sound.midi.*;
import javax.sound.sampled.*;

class AwtShapeDeviceTasks {
  // get the current drawing color
  // read the Color of a Graphics context
  // remember the pen color so that I can restore it
  void color(Graphics graphics) {
    Color color = graphics.getColor();
  }

  // clip drawing to a rectangle
  // narrow the clip area of a Graphics
  // keep my chart from painting outside its box
  void clipRect(Graphics graphics, int x, int y, int width, int height) {
    graphics.clipRect(x, y, width, height);
  }

  // save and restore the clip
  // draw with a temporary clip on a Graphics
  // everything stays cut off after I set a clipping shape
  void restoreClip(Graphics graphics, Shape clip, Runnable drawing) {
    Shape previous = graphics.getClip();
    graphics.setClip(clip);
    drawing.run();
    graphics.setClip(previous);
  }

  // shift an area of drawn pixels
  // copy a region of a Graphics by an offset
  // scroll a live plot without redrawing it
  void copyArea(Graphics graphics, Rectangle area, int dx, int dy) {
    graphics.copyArea(area.x, area.y, area.width, area.height, dx, dy);
  }

  // leave XOR mode
  // switch a Graphics back to normal paint mode
  // colors look inverted after setXORMode
  void paintMode(Graphics graphics) {
    graphics.setPaintMode();
  }

  // get the current stroke
  // read the line style of a Graphics2D
  // save the pen width before drawing a thick outline
  void stroke(Graphics2D graphics) {
    Stroke stroke = graphics.getStroke();
  }

  // draw translucently and restore the opacity
  // save and reset the Composite of a Graphics2D
  // everything after my faded image is see-through as well
  void composite(Graphics2D graphics, float alpha, Runnable drawing) {
    Composite previous = graphics.getComposite();
    graphics.setComposite(AlphaComposite.SrcOver.derive(alpha));
    drawing.run();
    graphics.setComposite(previous);
  }

  // apply an AffineTransform to the graphics
  // add a transform to the current one of a Graphics2D
  // setTransform breaks my drawing on high DPI screens
  void transform(Graphics2D graphics, AffineTransform transform) {
    graphics.transform(transform);
  }

  // draw text with the desktop's font smoothing
  // add the system rendering hints to a Graphics2D
  // drawString looks worse than native labels
  void desktopHints(Graphics2D graphics) {
    Map<?, ?> hints = (Map<?, ?>) Toolkit.getDefaultToolkit().getDesktopProperty("awt.font.desktophints");
    if (hints != null) {
      graphics.addRenderingHints(hints);
    }
  }

  // get the width of a stroke
  // read the line thickness of a BasicStroke
  // how thick is this pen
  void lineWidth(BasicStroke stroke) {
    float width = stroke.getLineWidth();
  }

  // get a color's channels as floats
  // convert a Color to RGBA values between 0 and 1
  // pass an AWT color to OpenGL
  void colorFloats(Color color) {
    float[] rgba = color.getRGBComponents(null);
  }

  // get the size of a font
  // read the point size of a Font
  // is this text 12 or 14 points
  void fontSize(Font font) {
    int size = font.getSize();
  }

  // check if a font is bold
  // test the weight of a Font
  // does this label use heavy type
  void bold(Font font) {
    boolean bold = font.isBold();
  }

  // check if a font is italic
  // test whether a Font has the italic style
  // is this text slanted
  void italic(Font font) {
    boolean italic = font.isItalic();
  }

  // get the full name of a font
  // read the face name of a Font
  // I want "Arial Bold" and not just the family
  void fontName(Font font) {
    String name = font.getFontName();
  }

  // check if a font has a character
  // test whether a Font has a glyph for a code point
  // my symbol is drawn as an empty box
  void canDisplay(Font font, int codePoint) {
    boolean supported = font.canDisplay(codePoint);
  }

  // load all fonts of a TTC file
  // read a TrueType collection into Font objects
  // createFont returns only the first face in the file
  void fontCollection(File file) throws Exception {
    Font[] fonts = Font.createFonts(file);
  }

  // get the width of one character
  // measure a char with FontMetrics
  // how many pixels wide is the letter m
  void charWidth(FontMetrics metrics, char character) {
    int width = metrics.charWidth(character);
  }

  // get the descent of a font
  // read the space below the baseline from FontMetrics
  // the tails of g and y are cut off
  void descent(FontMetrics metrics) {
    int descent = metrics.getDescent();
  }

  // get the bounding box of a string
  // measure text width and height with FontMetrics
  // how big must the rectangle behind my caption be
  void stringBounds(FontMetrics metrics, String text, Graphics graphics) {
    Rectangle2D bounds = metrics.getStringBounds(text, graphics);
  }

  // get the exact visible bounds of text
  // measure the inked area of a string with TextLayout
  // FontMetrics height includes empty space above the letters
  void inkBounds(String text, Font font, FontRenderContext context) {
    Rectangle2D bounds = new TextLayout(text, font, context).getBounds();
  }

  // move a point by an offset
  // translate a Point by dx and dy
  // shift the player's position ten pixels to the right
  void translatePoint(Point point, int dx, int dy) {
    point.translate(dx, dy);
  }

  // set the coordinates of a point
  // move a Point to a new x and y
  // reuse a position object instead of creating another
  void setPoint(Point point, int x, int y) {
    point.setLocation(x, y);
  }

  // convert a Point2D to a Point
  // round double coordinates to an integer Point
  // I have a Point2D.Double but the method wants whole pixels
  void roundPoint(Point2D source) {
    Point point = new Point();
    point.setLocation(source.getX(), source.getY());
  }

  // set the position and size of a rectangle
  // update all the bounds of a Rectangle
  // keep a hitbox in step with its sprite
  void setBounds(Rectangle rectangle, int x, int y, int width, int height) {
    rectangle.setBounds(x, y, width, height);
  }

  // get the top left corner of a rectangle
  // read the location of a Rectangle as a Point
  // where does this box start
  void corner(Rectangle rectangle) {
    Point corner = rectangle.getLocation();
  }

  // get the size of a rectangle
  // convert a Rectangle to a Dimension
  // I need only the width and height of the bounds
  void rectangleSize(Rectangle rectangle) {
    Dimension size = rectangle.getSize();
  }

  // resize a rectangle
  // change the width and height of a Rectangle
  // make a box bigger without moving its corner
  void resize(Rectangle rectangle, int width, int height) {
    rectangle.setSize(width, height);
  }

  // check if a rectangle is empty
  // test whether a Rectangle has no area
  // the intersection has a negative width
  void empty(Rectangle rectangle) {
    boolean empty = rectangle.isEmpty();
  }

  // get the right and bottom edges of a rectangle
  // read the maximum x and y of a Rectangle2D
  // where does this box end
  void farEdges(RectangularShape rectangle) {
    double right = rectangle.getMaxX();
    double bottom = rectangle.getMaxY();
  }

  // center an ellipse on a point
  // set the frame of a RectangularShape from its center
  // position a circle by its middle and radius
  void fromCenter(RectangularShape shape, double x, double y, double radius) {
    shape.setFrameFromCenter(x, y, x + radius, y + radius);
  }

  // check if a shape contains a point
  // hit test any Shape
  // did the user click on the figure that I drew
  void shapeContains(Shape shape, Point2D point) {
    boolean inside = shape.contains(point);
  }

  // check if a shape touches a rectangle
  // test a Shape against a Rectangle2D for intersection
  // is this figure caught by the selection box
  void shapeIntersects(Shape shape, Rectangle2D rectangle) {
    boolean touches = shape.intersects(rectangle);
  }

  // move a polygon
  // translate all vertices of a Polygon
  // slide my triangle across the screen
  void movePolygon(Polygon polygon, int dx, int dy) {
    polygon.translate(dx, dy);
  }

  // remove all points from a polygon
  // reset a Polygon to empty
  // start the lasso selection over
  void resetPolygon(Polygon polygon) {
    polygon.reset();
  }

  // move the ends of a line
  // set both endpoints of a Line2D
  // update a rubber band line while dragging
  void setLine(Line2D line, Point2D start, Point2D end) {
    line.setLine(start, end);
  }

  // get the angle of a line
  // compute the direction of a Line2D in radians
  // which way should the arrowhead point on this segment
  void lineAngle(Line2D line) {
    double angle = Math.atan2(line.getY2() - line.getY1(), line.getX2() - line.getX1());
  }

  // get the distance from a point to an infinite line
  // measure the perpendicular distance to a Line2D
  // how far is a point from the line extended past its ends
  void lineDistance(Line2D line, Point2D point) {
    double distance = line.ptLineDist(point);
  }

  // add a shape to a path
  // append another Shape to a Path2D
  // collect several figures into one outline
  void appendShape(Path2D path, Shape shape) {
    path.append(shape, false);
  }

  // add a cubic curve to a path
  // extend a Path2D with two control points
  // continue my outline with a smooth S bend
  void curveTo(Path2D path, Point2D control1, Point2D control2, Point2D end) {
    path.curveTo(control1.getX(), control1.getY(), control2.getX(), control2.getY(), end.getX(), end.getY());
  }

  // add a quadratic curve to a path
  // extend a Path2D with one control point
  // round off a corner of my outline
  void quadTo(Path2D path, Point2D control, Point2D end) {
    path.quadTo(control.getX(), control.getY(), end.getX(), end.getY());
  }

  // leave holes in a filled path
  // use the even-odd winding rule on a Path2D
  // the inner circle of my donut gets filled too
  void evenOdd(Path2D path) {
    path.setWindingRule(Path2D.WIND_EVEN_ODD);
  }

  // clear a path
  // remove all segments from a Path2D
  // erase the freehand stroke and begin again
  void resetPath(Path2D path) {
    path.reset();
  }

  // transform a path in place
  // apply an AffineTransform to a Path2D
  // rotate the coordinates of my outline permanently
  void transformPath(Path2D path, AffineTransform transform) {
    path.transform(transform);
  }

  // get the non-overlapping parts of two shapes
  // XOR one Area with another
  // keep what is in either figure but not in both
  void xor(Area area, Area other) {
    area.exclusiveOr(other);
  }

  // invert a transform
  // create the inverse of an AffineTransform
  // get the matrix that maps screen back to world coordinates
  void inverse(AffineTransform transform) throws Exception {
    AffineTransform inverse = transform.createInverse();
  }

  // reset a transform
  // set an AffineTransform to the identity
  // undo all zooming and panning
  void identity(AffineTransform transform) {
    transform.setToIdentity();
  }

  // get the translation of a transform
  // read the x and y offset of an AffineTransform
  // how far has the view been panned
  void translation(AffineTransform transform) {
    double x = transform.getTranslateX();
    double y = transform.getTranslateY();
  }

  // get the rotation angle of a transform
  // extract the radians from an AffineTransform
  // by how much does this matrix turn things
  void rotation(AffineTransform transform) {
    double angle = Math.atan2(transform.getShearY(), transform.getScaleX());
  }

  // append one transform to another
  // concatenate an AffineTransform in place
  // multiply a parent's matrix by its child's
  void concatenate(AffineTransform transform, AffineTransform other) {
    transform.concatenate(other);
  }

  // slant a shape
  // shear a Shape with an AffineTransform
  // turn a rectangle into a parallelogram
  void shear(Shape shape, double factor) {
    Shape slanted = AffineTransform.getShearInstance(factor, 0).createTransformedShape(shape);
  }

  // get the pixel format of an image
  // read the type constant of a BufferedImage
  // is my picture TYPE_INT_RGB or TYPE_3BYTE_BGR
  void imageType(BufferedImage image) {
    int type = image.getType();
  }

  // check if an image is opaque
  // read the transparency mode of a BufferedImage
  // can this picture's format hold see-through pixels at all
  void opaque(BufferedImage image) {
    boolean opaque = image.getTransparency() == Transparency.OPAQUE;
  }

  // copy pixel data from one image to another
  // overwrite a BufferedImage with the Raster of another of the same type
  // restore my canvas from an undo snapshot
  void copyData(BufferedImage source, BufferedImage target) {
    target.setData(source.getData());
  }

  // get the alpha channel of an image
  // access the alpha raster of a BufferedImage
  // I need only the transparency mask of a PNG
  void alphaRaster(BufferedImage image) {
    WritableRaster alpha = image.getAlphaRaster();
  }

  // read the gray value of a pixel
  // get one sample from a Raster
  // getRGB gives wrong brightness values for my grayscale image
  void sample(Raster raster, int x, int y) {
    int gray = raster.getSample(x, y, 0);
  }

  // read all samples of a raster
  // copy the raw channel values of a Raster to an int array
  // get image data without any color conversion
  void samples(Raster raster) {
    int[] samples = raster.getPixels(raster.getMinX(), raster.getMinY(), raster.getWidth(), raster.getHeight(), (int[]) null);
  }

  // count the channels of an image
  // get the number of components from the ColorModel
  // does this picture have one, three or four bands
  void channels(BufferedImage image) {
    int channels = image.getColorModel().getNumComponents();
  }

  // check if an image uses a gray color space
  // read the ColorSpace type from the ColorModel
  // is this JPEG stored as grayscale
  void graySpace(BufferedImage image) {
    boolean gray = image.getColorModel().getColorSpace().getType() == java.awt.color.ColorSpace.TYPE_GRAY;
  }

  // free the memory of an image
  // flush the cached data of an Image
  // my ImageIcon still shows the old file after it changed
  void flush(Image image) {
    image.flush();
  }

  // create a Toolkit image from bytes
  // decode a byte array into an Image with Toolkit
  // keep a GIF animated when loading it from memory
  void toolkitImage(byte[] bytes) {
    Image image = Toolkit.getDefaultToolkit().createImage(bytes);
  }

  // list the readable image file extensions
  // get the suffixes that ImageIO can decode
  // build a file filter for all supported pictures
  void suffixes() {
    String[] extensions = ImageIO.getReaderFileSuffixes();
  }

  // check if ImageIO can read a MIME type
  // look for an ImageReader by content type
  // is image/webp supported on this JVM
  void readerByMime(String mimeType) {
    boolean supported = ImageIO.getImageReadersByMIMEType(mimeType).hasNext();
  }

  // get an image writer for a file extension
  // look up an ImageWriter by suffix in ImageIO
  // pick the encoder that matches "jpg" or "png"
  void writerBySuffix(String extension) {
    ImageWriter writer = ImageIO.getImageWritersBySuffix(extension).next();
  }

  // set the ImageIO temp folder
  // choose the cache directory of ImageIO
  // "Can't create cache file" when reading pictures on a server
  void cacheDirectory(File directory) {
    ImageIO.setCacheDirectory(directory);
  }

  // read the metadata of an image
  // get IIOMetadata from an ImageReader
  // where do I find a picture's DPI and text chunks
  void metadata(ImageReader reader) throws Exception {
    IIOMetadata metadata = reader.getImageMetadata(0);
  }

  // write a progressive JPEG
  // turn on progressive mode in an ImageWriteParam
  // photos should load from blurry to sharp in the browser
  void progressive(ImageWriteParam param) {
    param.setProgressiveMode(ImageWriteParam.MODE_DEFAULT);
  }

  // compress a TIFF with LZW
  // set the compression type of an ImageWriteParam
  // my saved TIFF files are huge
  void lzw(ImageWriteParam param) {
    param.setCompressionMode(ImageWriteParam.MODE_EXPLICIT);
    param.setCompressionType("LZW");
  }

  // get the center of the screen
  // ask GraphicsEnvironment for its center point
  // which coordinates are the middle of the desktop
  void screenCenter() {
    Point center = GraphicsEnvironment.getLocalGraphicsEnvironment().getCenterPoint();
  }

  // find which monitor a window is on
  // get the GraphicsDevice of a Window
  // on which display is my frame
  void monitor(Window window) {
    GraphicsDevice device = window.getGraphicsConfiguration().getDevice();
  }

  // change the screen resolution
  // set the DisplayMode of a GraphicsDevice in full screen
  // switch the monitor to 800x600 for my game
  void displayMode(GraphicsDevice device, DisplayMode mode) {
    if (device.isDisplayChangeSupported()) {
      device.setDisplayMode(mode);
    }
  }

  // toggle full screen
  // enter or leave exclusive mode on a GraphicsDevice
  // make F11 switch between windowed and fullscreen
  void toggleFullScreen(GraphicsDevice device, Window window) {
    device.setFullScreenWindow(device.getFullScreenWindow() == null ? window : null);
  }

  // check if translucent windows are supported
  // ask a GraphicsDevice about window translucency
  // setOpacity throws UnsupportedOperationException
  void translucency(GraphicsDevice device) {
    boolean supported = device.isWindowTranslucencySupported(GraphicsDevice.WindowTranslucency.TRANSLUCENT);
  }

  // take a full resolution screenshot on a HiDPI display
  // capture all resolution variants with Robot
  // my screen capture is blurry on Retina
  void hidpiCapture(Robot robot, Rectangle area) {
    List<Image> variants = robot.createMultiResolutionScreenCapture(area).getResolutionVariants();
    Image sharpest = variants.get(variants.size() - 1);
  }

  // turn off caps lock
  // set a locking key's state with Toolkit
  // Robot types in capitals because Caps Lock is on
  void capsOff() {
    Toolkit.getDefaultToolkit().setLockingKeyState(KeyEvent.VK_CAPS_LOCK, false);
  }

  // post an event to the AWT event queue
  // enqueue an AWTEvent through the Toolkit
  // have the event thread deliver my own event later
  void postEvent(AWTEvent event) {
    Toolkit.getDefaultToolkit().getSystemEventQueue().postEvent(event);
  }

  // set the tooltip of a tray icon
  // change the hover text of a TrayIcon
  // show the sync status when pointing at my icon by the clock
  void trayTooltip(TrayIcon icon, String text) {
    icon.setToolTip(text);
  }

  // scale a tray icon to fit
  // turn on image auto size for a TrayIcon
  // my system tray picture is cropped
  void trayAutoSize(TrayIcon icon) {
    icon.setImageAutoSize(true);
  }

  // handle a single click on a tray icon
  // add a MouseListener to a TrayIcon
  // the tray ActionListener only fires on double click
  void trayClick(TrayIcon icon, Runnable action) {
    icon.addMouseListener(new MouseAdapter() {
      @Override
      public void mouseClicked(MouseEvent event) {
        action.run();
      }
    });
  }

  // show a badge on the dock icon
  // set the icon badge through Taskbar
  // display the unread count on my macOS app icon
  void badge(int count) {
    Taskbar.getTaskbar().setIconBadge(String.valueOf(count));
  }

  // bounce the dock icon
  // request user attention through Taskbar
  // alert a macOS user while my app is in the background
  void bounce() {
    Taskbar.getTaskbar().requestUserAttention(true, false);
  }

  // handle the macOS Preferences menu
  // set a preferences handler on Desktop
  // open my settings window on Command-comma
  void preferences(Runnable action) {
    Desktop.getDesktop().setPreferencesHandler(event -> action.run());
  }

  // receive files opened from the Finder
  // set an open file handler on Desktop
  // double-clicked documents are not in args on macOS
  void openFiles(java.util.function.Consumer<File> action) {
    Desktop.getDesktop().setOpenFileHandler(event -> event.getFiles().forEach(action));
  }

  // reveal a file in the Finder
  // select a file in the file manager with Desktop
  // implement "Show in folder" with the file highlighted on macOS
  void reveal(File file) {
    Desktop.getDesktop().browseFileDirectory(file);
  }

  // list the formats on the clipboard
  // get the available DataFlavor values of a Clipboard
  // what kind of data did the user copy
  void flavors(Clipboard clipboard) {
    DataFlavor[] flavors = clipboard.getAvailableDataFlavors();
  }

  // get the clipboard contents as a Transferable
  // read whatever a Clipboard holds in any format
  // keep what was copied before I overwrite it
  void contents(Clipboard clipboard) {
    Transferable contents = clipboard.getContents(null);
  }

  // reject a drop that is not files
  // check the flavor of a DropTargetDropEvent
  // refuse text dragged onto my file drop zone
  void rejectDrop(DropTargetDropEvent event) {
    if (!event.isDataFlavorSupported(DataFlavor.javaFileListFlavor)) {
      event.rejectDrop();
    }
  }

  // get the position of a drop
  // read the location of a DropTargetDropEvent
  // where on the panel was the dragged item released
  void dropLocation(DropTargetDropEvent event) {
    Point location = event.getLocation();
  }

  // name a print job
  // set the document title of a PrinterJob
  // the print queue just says "Java Printing"
  void jobName(PrinterJob job, String name) {
    job.setJobName(name);
  }

  // set the number of copies to print
  // tell a PrinterJob how many copies to make
  // print the receipt twice
  void copies(PrinterJob job, int copies) {
    job.setCopies(copies);
  }

  // cancel a print job
  // abort a running PrinterJob
  // stop printing when the user presses Cancel
  void cancelJob(PrinterJob job) {
    job.cancel();
  }

  // get the printer chosen in the print dialog
  // read the PrintService of a PrinterJob
  // remember which printer the user picked
  void chosenPrinter(PrinterJob job) {
    PrintService printer = job.getPrintService();
  }

  // print a multi-page Book
  // give a PrinterJob a Pageable and print it
  // mix portrait and landscape pages in one printout
  void pageable(PrinterJob job, Pageable book) throws Exception {
    job.setPageable(book);
    job.print();
  }

  // set a custom paper size
  // create a PageFormat with my own Paper dimensions in points
  // print on an 80 mm receipt roll or a label
  void paper(double width, double height) {
    Paper paper = new Paper();
    paper.setSize(width, height);
    paper.setImageableArea(0, 0, width, height);
    PageFormat format = new PageFormat();
    format.setPaper(paper);
  }

  // list the paper sizes and trays of a printer
  // get the supported Media values of a PrintService
  // can this printer take A3
  void media(PrintService printer) {
    Media[] media = (Media[]) printer.getSupportedAttributeValues(Media.class, null, null);
  }

  // count the jobs queued on a printer
  // read the QueuedJobCount attribute of a PrintService
  // how many documents are waiting to print
  void queued(PrintService printer) {
    QueuedJobCount queued = printer.getAttribute(QueuedJobCount.class);
  }

  // listen for print job events
  // add a PrintJobListener to a DocPrintJob
  // find out whether printing completed or failed
  void printListener(DocPrintJob job, PrintJobListener listener) {
    job.addPrintJobListener(listener);
  }

  // get the length of an audio clip
  // read the duration of a Clip in seconds
  // how long does this loaded sound play
  void clipLength(Clip clip) {
    double seconds = clip.getMicrosecondLength() / 1_000_000.0;
  }

  // loop part of a sound
  // set the loop points of a Clip
  // play the intro once and repeat the rest of the music
  void loopPoints(Clip clip, int startFrame, int endFrame) {
    clip.setLoopPoints(startFrame, endFrame);
    clip.loop(Clip.LOOP_CONTINUOUSLY);
  }

  // discard buffered audio
  // flush a DataLine
  // old sound keeps playing for a moment after seeking
  void flushLine(DataLine line) {
    line.flush();
  }

  // check if an audio line has a volume control
  // test whether a Line supports master gain
  // "Unsupported control type" when changing the volume
  void controlSupported(Line line) {
    boolean supported = line.isControlSupported(FloatControl.Type.MASTER_GAIN);
  }

  // raise or lower the volume by a step
  // adjust a FloatControl within its minimum and maximum
  // turning the gain up throws IllegalArgumentException
  void volumeStep(FloatControl gain, float decibels) {
    gain.setValue(Math.max(gain.getMinimum(), Math.min(gain.getMaximum(), gain.getValue() + decibels)));
  }

  // get the bit depth of audio
  // read the sample size of an AudioFormat
  // is this WAV 8, 16 or 24 bit
  void bitDepth(AudioFormat format) {
    int bits = format.getSampleSizeInBits();
  }

  // check if an audio conversion is possible
  // ask AudioSystem whether one format converts to another
  // avoid "Unsupported conversion" when resampling
  void conversion(AudioFormat source, AudioFormat target) {
    boolean supported = AudioSystem.isConversionSupported(target, source);
  }

  // stop a MIDI note
  // send note off on a MidiChannel
  // the tone keeps sounding after the piano key is released
  void noteOff(MidiChannel channel, int note) {
    channel.noteOff(note);
  }

  // set the MIDI volume
  // send controller 7 to a MidiChannel
  // make one synthesizer instrument quieter
  void midiVolume(MidiChannel channel, int volume) {
    channel.controlChange(7, volume);
  }

  // stop MIDI playback
  // halt a Sequencer and rewind it
  // end the background tune and go back to its start
  void stopMidi(Sequencer sequencer) {
    sequencer.stop();
    sequencer.setTickPosition(0);
  }

  // loop a MIDI song
  // make a Sequencer repeat forever
  // my game's .mid music plays only once
  void loopMidi(Sequencer sequencer) {
    sequencer.setLoopCount(Sequencer.LOOP_CONTINUOUSLY);
  }

  // receive input from a MIDI keyboard
  // connect a Receiver to the transmitter of an open MidiDevice
  // get the notes played on my USB piano
  void midiInput(MidiDevice device, Receiver receiver) throws Exception {
    device.getTransmitter().setReceiver(receiver);
  }
}
