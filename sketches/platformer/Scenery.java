package platformer;

import static platformer.Course.TILE;

import processing.core.PApplet;
import processing.core.PGraphics;
import ricochet.collision.TileLayer;
import ricochet.collision.TileLegend;
import ricochet.ecs.World;
import ricochet.geometry.Bounds;
import ricochet.spatial.Camera;

/**
 * Dresses the tiles in view: turf on whatever is open to the sky, and plants, planks and spikes.
 */
record Scenery(TileLayer ground, Palette palette, Camera camera, World world) {
  private interface Brush {
    void paint(int column, int row, float x, float y);
  }

  /** Returns a number from 0 to 1 that looks random, but is always the same for a place. */
  static float scatter(int a, int b) {
    int mixed = ((a * 73_856_093) ^ (b * 19_349_663)) * 0x2C1B3C6D;
    return (((mixed ^ (mixed >>> 15)) * 0x297A2D39) >>> 8) / (float) (1 << 24);
  }

  void paintBehind(PGraphics g) {
    g.noStroke();
    inView(
        (column, row, x, y) -> {
          switch (ground.symbol(column, row)) {
            case 'T' -> tree(g, x + TILE / 2f, y + TILE, 70 + 30 * scatter(column, row));
            case '*' -> flowers(g, x, y + TILE, column);
            case '^' -> spikes(g, x, y + TILE);
            default -> {}
          }
        });
  }

  void paintGround(PGraphics g) {
    g.noStroke();
    inView(
        (column, row, x, y) -> {
          char symbol = ground.symbol(column, row);
          if (symbol == '=') {
            plank(g, x, y, TILE);
          } else if (symbol == '#' && scatter(column, row) < 0.55f) {
            g.fill(palette.pebble());
            g.rect(
                x + 3 + 16 * scatter(row, column), y + 14 + 10 * scatter(column, -row), 10, 5, 3);
          }
        });
    inView(
        (column, row, x, y) -> {
          if (isSoil(column, row) && row > 0 && !isSoil(column, row - 1)) {
            char symbol = ground.symbol(column, row);
            float left = y + TILE * (1 - ground.legend().leftHeight(symbol));
            float right = y + TILE * (1 - ground.legend().rightHeight(symbol));
            turf(g, x, left, right);
          }
        });
  }

  void paintRipples(PGraphics g, TileLayer water) {
    g.noStroke();
    g.fill(225, 245, 255, 210);
    inView(
        (column, row, x, y) -> {
          if (water.symbol(column, row) == '~'
              && water.symbol(column, row - 1) != '~'
              && !isSoil(column, row - 1)) {
            for (int i = 0; i < TILE; i += 4) {
              g.rect(x + i, y - 1 + 1.5f * PApplet.sin((x + i) / 12 + world.time() * 3), 4, 3);
            }
          }
        });
  }

  static void plank(PGraphics g, float x, float y, float width) {
    g.fill(Palette.DARK_WOOD);
    g.rect(x, y, width, 12, 3);
    g.fill(Palette.WOOD);
    g.rect(x + 1, y, width - 2, 8, 3);
    g.fill(Palette.DARK_WOOD);
    g.rect(x + 5, y + 3, 2, 2);
    g.rect(x + width - 7, y + 3, 2, 2);
  }

  private boolean isSoil(int column, int row) {
    TileLegend.Kind kind = ground.legend().kind(ground.symbol(column, row));
    return kind == TileLegend.Kind.SOLID || kind == TileLegend.Kind.SLOPE;
  }

  /** Each strip runs a little into the next, so that no seam shows between them. */
  private void turf(PGraphics g, float x, float left, float right) {
    float from = x - 0.6f;
    float to = x + TILE + 0.6f;
    g.fill(palette.grass());
    g.quad(from, left, to, right, to, right + 10, from, left + 10);
    for (float part = 0.17f; part < 1; part += 0.33f) {
      g.circle(x + TILE * part, PApplet.lerp(left, right, part) + 9, 11);
    }
    g.fill(palette.grassLight());
    g.quad(from, left - 1, to, right - 1, to, right + 4, from, left + 4);
  }

  private void tree(PGraphics g, float x, float foot, float height) {
    float sway = 2 * PApplet.sin(world.time() * 1.3f + x);
    g.fill(palette.night() ? 0xFF2B2A4C : Palette.DARK_WOOD);
    g.quad(x - 7, foot, x - 4, foot - height, x + 4, foot - height, x + 7, foot);
    g.fill(palette.leaves());
    g.circle(x - 26 + sway, foot - height + 4, 54);
    g.circle(x + 26 + sway, foot - height + 2, 58);
    g.circle(x + sway, foot - height - 22, 72);
    g.fill(palette.grassLight(), 60);
    g.circle(x + 10 + sway, foot - height - 32, 36);
  }

  private void flowers(PGraphics g, float x, float foot, int column) {
    for (int i = 0; i < 3; i++) {
      float stem = x + 5 + 10 * i;
      float top = foot - 8 - 9 * scatter(column, i);
      g.fill(palette.grass());
      g.rect(stem - 1, top, 2, foot - top);
      g.fill(i == 1 ? Palette.CREAM : palette.night() ? 0xFF9FB4FF : 0xFFFF8FB1);
      g.circle(stem + PApplet.sin(world.time() * 2 + stem), top, 7);
    }
  }

  private static void spikes(PGraphics g, float x, float foot) {
    for (float left = x; left < x + TILE; left += TILE / 2f) {
      g.fill(0xFF6E7691);
      g.triangle(left, foot, left + 8, foot - 21, left + 16, foot);
      g.fill(0xFFE9EEF8);
      g.triangle(left + 2, foot, left + 8, foot - 20, left + 8, foot);
    }
  }

  /** The margin lets a tree whose trunk is off screen still show its crown. */
  private void inView(Brush brush) {
    Bounds view = camera.visible();
    for (int row = (int) (view.top() / TILE) - 1; row < view.bottom() / TILE + 5; row++) {
      for (int column = (int) (view.left() / TILE) - 3;
          column < view.right() / TILE + 3;
          column++) {
        brush.paint(column, row, column * TILE, row * TILE);
      }
    }
  }
}
