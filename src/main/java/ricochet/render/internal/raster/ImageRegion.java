package ricochet.render.internal.raster;

import org.jspecify.annotations.Nullable;
import processing.core.PImage;
import ricochet.geometry.Bounds;

/**
 * A rectangle of an image's pixels.
 *
 * @param file where the image came from; null for one of the sketch's, which may change
 */
public record ImageRegion(
    PImage image, @Nullable String file, int x, int y, int width, int height) {
  static ImageRegion whole(PImage image, @Nullable String file) {
    return new ImageRegion(image, file, 0, 0, image.width, image.height);
  }

  /** Returns a part of it; refuses one that sticks out. */
  public ImageRegion region(Bounds part) {
    if (part.left() < 0 || part.top() < 0 || part.right() > width || part.bottom() > height) {
      throw new IllegalArgumentException(
          "The region from (%.0f, %.0f) to (%.0f, %.0f) lies outside %s. Make it smaller."
              .formatted(part.left(), part.top(), part.right(), part.bottom(), describe()));
    }
    return part((int) part.left(), (int) part.top(), (int) part.width(), (int) part.height());
  }

  /** Returns a frame, counted in reading order. With a size of 0 all of it is one frame. */
  public ImageRegion frame(int index, int frameWidth, int frameHeight) {
    if (frameWidth <= 0 || frameHeight <= 0) {
      if (index != 0) {
        throw new IllegalArgumentException(
            "There is no frame %s in %s. Cut it into frames with sheet(...) first."
                .formatted(index, describe()));
      }
      return this;
    }
    int columns = width / frameWidth;
    int count = columns * (height / frameHeight);
    if (index < 0 || index >= count) {
      throw new IllegalArgumentException(
          "There is no frame %s in %s: it holds %s of %s by %s, numbered from 0."
              .formatted(index, describe(), count, frameWidth, frameHeight));
    }
    return part(
        index % columns * frameWidth, index / columns * frameHeight, frameWidth, frameHeight);
  }

  boolean isWhole() {
    return width == image.width && height == image.height;
  }

  private ImageRegion part(int left, int top, int partWidth, int partHeight) {
    return new ImageRegion(image, file, x + left, y + top, partWidth, partHeight);
  }

  private String describe() {
    return (file == null ? "the image" : '"' + file + '"') + " (" + width + " by " + height + ")";
  }
}
