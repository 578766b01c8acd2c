package ricochet.bench.drawing;

import java.util.SplittableRandom;
import processing.core.PApplet;
import processing.core.PConstants;
import processing.core.PImage;
import ricochet.Game;
import ricochet.actor.Actor;
import ricochet.collision.TileLayer;
import ricochet.collision.Tileset;
import ricochet.render.TileDrawable;

/**
 * Three layers with a tile in every cell, scrolling over a 1920 by 1080 screen. The lowest is
 * opaque, and the tiles of the others are patches with soft edges.
 */
final class TileScroll implements Show {
  private static final int LAYERS = 3;
  private static final int KINDS = 16;
  private static final int WORLD = 4096;

  private final int tile;
  private final int side;
  private final int[][] ids = new int[LAYERS][];
  private final PImage sheet;
  private final PImage[] cut = new PImage[LAYERS * KINDS];
  private int steps;

  /** Takes a tile's side, in pixels. */
  TileScroll(int tile) {
    this.tile = tile;
    side = WORLD / tile;
    sheet = new PImage(KINDS * tile, LAYERS * tile, PConstants.ARGB);
    SplittableRandom random = new SplittableRandom(42);
    for (int layer = 0; layer < LAYERS; layer++) {
      ids[layer] =
          random.ints((long) side * side, 1 + layer * KINDS, 1 + (layer + 1) * KINDS).toArray();
    }
    for (int i = 0; i < cut.length; i++) {
      cut[i] = paint(i < KINDS, random);
      sheet.set(i % KINDS * tile, i / KINDS * tile, cut[i]);
    }
  }

  @Override
  public int width() {
    return 1920;
  }

  @Override
  public int height() {
    return 1080;
  }

  @Override
  public int smoothing() {
    return 0;
  }

  @Override
  public void spawn(Game game) {
    Tileset tileset = new Tileset().sheet(1, Show.fileOf(sheet), tile, tile);
    for (int[] layer : ids) {
      Actor ground = new Actor() {};
      ground.attach(new TileLayer(tile, "ground", tileset, side, layer));
      ground.attach(new TileDrawable());
      game.spawn(ground, 0, 0);
    }
    game.spawn(
        new Actor() {
          @Override
          public void tick(float dt) {
            steps++;
            game.camera().moveTo(left() + width() / 2.0, top() + height() / 2.0);
          }
        },
        0,
        0);
  }

  @Override
  public void loop(PApplet sketch) {
    steps++;
    int left = (int) Math.round(left());
    int top = (int) Math.round(top());
    sketch.imageMode(PConstants.CORNER);
    for (int[] layer : ids) {
      for (int row = top / tile; row * tile < top + height(); row++) {
        for (int column = left / tile; column * tile < left + width(); column++) {
          int index = layer[row * side + column] - 1;
          int x = column * tile - left;
          int y = row * tile - top;
          if (sketch.g.isGL()) { // There a change of texture ends a batch.
            int u = index % KINDS * tile;
            int v = index / KINDS * tile;
            sketch.image(sheet, x, y, tile, tile, u, v, u + tile, v + tile);
          } else {
            sketch.image(cut[index], x, y);
          }
        }
      }
    }
  }

  private double left() {
    return 1000 + 900 * Math.sin(steps * 0.003);
  }

  private double top() {
    return 1000 + 900 * Math.sin(steps * 0.002);
  }

  private PImage paint(boolean opaque, SplittableRandom random) {
    PImage image = new PImage(tile, tile, PConstants.ARGB);
    int color = random.nextInt(1 << 24);
    double centreX = random.nextDouble(tile);
    double centreY = random.nextDouble(tile);
    for (int y = 0; y < tile; y++) {
      for (int x = 0; x < tile; x++) {
        double depth = opaque ? 2 : 0.5 * tile - Math.hypot(x - centreX, y - centreY);
        int alpha = (int) Math.max(0, Math.min(255, 128 * depth));
        image.set(x, y, alpha << 24 | (color ^ (random.nextInt() & 0x0F0F0F)));
      }
    }
    return image;
  }
}
