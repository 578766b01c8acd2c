package ricochet.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Dimension;
import java.awt.Point;
import java.awt.image.BufferedImage;
import java.util.ArrayList;
import java.util.List;

final class Pictures {
  /** Two programs round a blend differently. */
  private static final int ROUNDING = 3;

  private Pictures() {}

  static List<Point> differences(BufferedImage ours, BufferedImage theirs) {
    int width = ours.getWidth();
    assertThat(new Dimension(width, ours.getHeight()))
        .isEqualTo(new Dimension(theirs.getWidth(), theirs.getHeight()));
    List<Point> different = new ArrayList<>();
    for (int y = 0; y < ours.getHeight(); y++) {
      for (int x = 0; x < width; x++) {
        if (differ(ours.getRGB(x, y), theirs.getRGB(x, y))) {
          different.add(new Point(x, y));
        }
      }
    }
    return different;
  }

  private static boolean differ(int a, int b) {
    int most = Math.abs((a >>> 24) - (b >>> 24));
    for (int shift = 0; shift < 24 && a != b; shift += 8) {
      most = Math.max(most, Math.abs(weighted(a, shift) - weighted(b, shift)));
    }
    return most > ROUNDING;
  }

  private static int weighted(int argb, int shift) {
    return ((argb >> shift) & 255) * (argb >>> 24) / 255;
  }
}
