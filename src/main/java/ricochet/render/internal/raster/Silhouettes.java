package ricochet.render.internal.raster;

import com.google.common.cache.Cache;
import com.google.common.cache.CacheBuilder;
import processing.core.PConstants;
import processing.core.PGraphics;
import processing.core.PImage;

/** White copies of pictures, which keep only their alpha. A tint makes one any solid colour. */
final class Silhouettes {
  private static final int MOST_PIXELS = 4 << 20;

  /** What one costs however small it is, in pixels. */
  private static final int OVERHEAD = 256;

  private final Cache<ImageRegion, PImage> copies =
      CacheBuilder.newBuilder()
          .concurrencyLevel(1)
          .maximumWeight(MOST_PIXELS)
          .<ImageRegion, PImage>weigher((picture, copy) -> copy.pixels.length + OVERHEAD)
          .build();

  /** A file's is made once. One of the sketch's images is read each time, as it may change. */
  ImageRegion of(ImageRegion picture) {
    int density = picture.image().pixelDensity;
    PImage copy = copies.getIfPresent(picture);
    if (copy == null) {
      copy = new PImage(picture.width() * density, picture.height() * density, PConstants.ARGB);
      copies.put(picture, copy);
      whiten(picture, density, copy);
    } else if (picture.file() == null) {
      whiten(picture, density, copy);
    }
    return ImageRegion.whole(copy, picture.file());
  }

  private static void whiten(ImageRegion picture, int density, PImage copy) {
    PImage image = picture.image();
    if (image instanceof PGraphics) {
      image.loadPixels();
    }
    for (int y = 0; y < copy.height; y++) {
      int start = (picture.y() * density + y) * image.pixelWidth + picture.x() * density;
      for (int x = 0; x < copy.width; x++) {
        int pixel = image.pixels[start + x];
        int alpha =
            image.format == PConstants.RGB
                ? 255
                : image.format == PConstants.ALPHA ? pixel & 255 : Colors.alpha(pixel);
        copy.pixels[y * copy.width + x] = alpha << 24 | 0xFFFFFF;
      }
    }
    copy.updatePixels();
  }
}
