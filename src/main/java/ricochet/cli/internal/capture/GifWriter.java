package ricochet.cli.internal.capture;

import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageTypeSpecifier;
import javax.imageio.ImageWriteParam;
import javax.imageio.ImageWriter;
import javax.imageio.metadata.IIOMetadata;
import javax.imageio.metadata.IIOMetadataNode;
import javax.imageio.stream.FileImageOutputStream;

/**
 * An animated GIF that repeats. Each frame holds only the pixels that differ from the one before,
 * with a palette of its own, which keeps a game with a still background small.
 */
final class GifWriter implements AutoCloseable {
  private static final String FORMAT = "javax_imageio_gif_image_1.0";

  private final ImageWriter writer = ImageIO.getImageWritersByFormatName("gif").next();
  private final ImageWriteParam notInterlaced = writer.getDefaultWriteParam();
  private final FileImageOutputStream out;
  private int width;
  private int height;
  private int[] shown = {};

  GifWriter(Path file) throws IOException {
    notInterlaced.setProgressiveMode(ImageWriteParam.MODE_DISABLED);
    out = new FileImageOutputStream(file.toFile());
    writer.setOutput(out);
    writer.prepareWriteSequence(null);
  }

  boolean isEmpty() {
    return shown.length == 0;
  }

  /** Adds a frame that lasts so many hundredths of a second. All get the size of the first. */
  void add(BufferedImage frame, int hundredths) throws IOException {
    boolean first = isEmpty();
    if (first) {
      width = frame.getWidth();
      height = frame.getHeight();
      shown = new int[width * height];
    }
    int[] pixels = fitted(frame).getRGB(0, 0, width, height, null, 0, width);
    int[] changes = new int[pixels.length];
    Rectangle box = new Rectangle(0, 0, -1, -1);
    for (int i = 0; i < pixels.length; i++) {
      if (pixels[i] != shown[i]) {
        changes[i] = pixels[i];
        box.add(i % width, i / width);
      }
    }
    shown = pixels;
    box.setSize(Math.max(0, box.width) + 1, Math.max(0, box.height) + 1);
    BufferedImage patch = new BufferedImage(box.width, box.height, BufferedImage.TYPE_INT_ARGB);
    patch.setRGB(0, 0, box.width, box.height, changes, box.y * width + box.x, width);
    writer.writeToSequence(
        new IIOImage(patch, null, metadata(patch, box, hundredths, first)), notInterlaced);
  }

  @Override
  public void close() throws IOException {
    try (out) {
      if (!isEmpty()) {
        writer.endWriteSequence();
      }
    } finally {
      writer.dispose();
    }
  }

  private BufferedImage fitted(BufferedImage frame) {
    if (frame.getWidth() == width && frame.getHeight() == height) {
      return frame;
    }
    BufferedImage scaled = new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
    scaled.getGraphics().drawImage(frame, 0, 0, width, height, null);
    return scaled;
  }

  private IIOMetadata metadata(BufferedImage patch, Rectangle box, int hundredths, boolean first)
      throws IOException {
    IIOMetadataNode root = new IIOMetadataNode(FORMAT);
    root.appendChild(
        node(
            "ImageDescriptor",
            "imageLeftPosition",
            box.x,
            "imageTopPosition",
            box.y,
            "imageWidth",
            box.width,
            "imageHeight",
            box.height,
            "interlaceFlag",
            "FALSE"));
    // The JDK makes the palette, and keeps its first entry for clear pixels.
    root.appendChild(
        node(
            "GraphicControlExtension",
            "disposalMethod",
            "doNotDispose",
            "userInputFlag",
            "FALSE",
            "transparentColorFlag",
            "TRUE",
            "transparentColorIndex",
            0,
            "delayTime",
            hundredths));
    if (first) {
      IIOMetadataNode forEver =
          node("ApplicationExtension", "applicationID", "NETSCAPE", "authenticationCode", "2.0");
      forEver.setUserObject(new byte[] {1, 0, 0});
      root.appendChild(node("ApplicationExtensions")).appendChild(forEver);
    }
    IIOMetadata metadata =
        writer.getDefaultImageMetadata(new ImageTypeSpecifier(patch), notInterlaced);
    metadata.setFromTree(FORMAT, root);
    return metadata;
  }

  private static IIOMetadataNode node(String name, Object... namesAndValues) {
    IIOMetadataNode node = new IIOMetadataNode(name);
    for (int i = 0; i < namesAndValues.length; i += 2) {
      node.setAttribute(namesAndValues[i].toString(), namesAndValues[i + 1].toString());
    }
    return node;
  }
}
