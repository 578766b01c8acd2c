package ricochet.bench.drawing;

import java.awt.Font;
import java.awt.FontFormatException;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import processing.core.PApplet;
import processing.core.PConstants;
import processing.core.PFont;
import processing.core.PImage;
import ricochet.Game;
import ricochet.actor.Actor;
import ricochet.bench.Body;
import ricochet.bench.Layout;
import ricochet.bench.RicochetCollisions;
import ricochet.geometry.Shape;
import ricochet.render.Drawable;
import ricochet.render.ShapeComponent;
import ricochet.render.SpriteComponent;
import ricochet.render.TextComponent;

/** Thousands of things of one kind, moving over a 1280 by 720 screen. */
final class Crowd implements Show {
  enum Kind {
    SPRITES,
    TINTED,
    TURNING,
    PIXEL_ART,
    CIRCLES,
    POLYGONS,
    RECTANGLES,
    TEXTS,
    /** Every sprite has its own tint and size, and both change in every step. */
    UNIQUE
  }

  private static final int SPRITE = 24;
  private static final int WHITE = 0xFFFFFFFF;
  private static final int[] COLORS = {
    0xFFEF476F, 0xFFFFD166, 0xFF06D6A0, 0xFF118AB2, 0xFF9B5DE5, 0xFFF15BB5, 0xFFF77F00, 0xFF80B918
  };

  private final Kind kind;
  private final List<Body> bodies;
  private final PImage ball = ball(WHITE);
  private final PImage[] tintedBalls = new PImage[COLORS.length];
  private final double[] hexagon;
  private final String[] labels = new String[1000];
  private final PFont font = defaultFont();
  private int steps;

  Crowd(Kind kind, int count) {
    this.kind = kind;
    bodies =
        Layout.dots(width(), height(), count, kind == Kind.TURNING || kind == Kind.POLYGONS).bodies;
    hexagon = new Body(Body.Form.HEXAGON, Body.Team.SWARM, 10 / 1.1, bodies.get(0).arena).corners();
    for (int i = 0; i < COLORS.length; i++) {
      tintedBalls[i] = ball(COLORS[i]);
    }
    for (int i = 0; i < labels.length; i++) {
      labels[i] = String.valueOf(i);
    }
  }

  @Override
  public int width() {
    return 1280;
  }

  @Override
  public int height() {
    return 720;
  }

  /** Processing's default of 3 is bicubic, which is far slower than the bilinear 2. */
  @Override
  public int smoothing() {
    return kind == Kind.PIXEL_ART ? 0 : 2;
  }

  @Override
  public void spawn(Game game) {
    String file = Show.fileOf(ball);
    for (int i = 0; i < bodies.size(); i++) {
      Body body = bodies.get(i);
      Drawable<?> drawable = drawable(i, file);
      Actor actor =
          kind == Kind.UNIQUE
              ? new Changeling(body, i, (SpriteComponent) drawable)
              : new RicochetCollisions.Mover(body);
      actor.attach(drawable);
      game.spawn(actor, body.x, body.y);
    }
  }

  private Drawable<?> drawable(int i, String file) {
    int color = COLORS[i % COLORS.length];
    return switch (kind) {
      case SPRITES, TURNING, UNIQUE -> new SpriteComponent(file);
      case TINTED -> new SpriteComponent(file).tint(color);
      case PIXEL_ART -> new SpriteComponent(file).size(2 * SPRITE, 2 * SPRITE).setPixelArt(true);
      case CIRCLES -> new ShapeComponent(Shape.circle(5)).fill(color).stroke(WHITE);
      case POLYGONS -> new ShapeComponent(Shape.polygon(hexagon)).fill(color).stroke(WHITE);
      case RECTANGLES -> new ShapeComponent(Shape.rect(16, 12)).fill(color);
      case TEXTS -> new TextComponent(labels[i % labels.length]).fill(color);
    };
  }

  @Override
  public void loop(PApplet sketch) {
    steps++;
    sketch.imageMode(PConstants.CENTER);
    sketch.stroke(WHITE);
    if (kind == Kind.RECTANGLES) {
      sketch.noStroke();
    } else if (kind == Kind.TEXTS) {
      sketch.textFont(font);
      sketch.textAlign(PConstants.CENTER, PConstants.CENTER);
    } else if (kind == Kind.POLYGONS || kind == Kind.CIRCLES) {
      sketch.hint(PConstants.ENABLE_STROKE_PURE);
    }
    for (int i = 0; i < bodies.size(); i++) {
      Body body = bodies.get(i);
      body.advance();
      if (body.spin == 0) {
        draw(sketch, i, (float) body.x, (float) body.y);
      } else {
        sketch.pushMatrix();
        sketch.translate((float) body.x, (float) body.y);
        sketch.rotate((float) body.angle);
        draw(sketch, i, 0, 0);
        sketch.popMatrix();
      }
    }
    sketch.noTint();
  }

  private void draw(PApplet sketch, int i, float x, float y) {
    int color = COLORS[i % COLORS.length];
    switch (kind) {
      case SPRITES, TURNING -> sketch.image(ball, x, y);
      case PIXEL_ART -> sketch.image(ball, x, y, 2 * SPRITE, 2 * SPRITE);
      case TINTED -> {
        // In JAVA2D, tint() copies the image whenever it changes. In P2D, it is free.
        if (sketch.g.isGL()) {
          sketch.tint(color);
        }
        sketch.image(sketch.g.isGL() ? ball : tintedBalls[i % COLORS.length], x, y);
      }
      case UNIQUE -> {
        sketch.tint(tintOf(i, steps));
        sketch.image(ball, x, y, sizeOf(i, steps), sizeOf(i, steps));
      }
      case CIRCLES -> {
        sketch.fill(color);
        sketch.ellipse(x, y, 10, 10);
      }
      case POLYGONS -> {
        sketch.fill(color);
        sketch.beginShape();
        for (int corner = 0; corner < hexagon.length; corner += 2) {
          sketch.vertex((float) hexagon[corner], (float) hexagon[corner + 1]);
        }
        sketch.endShape(PConstants.CLOSE);
      }
      case RECTANGLES -> {
        sketch.fill(color);
        sketch.rect(x - 8, y - 6, 16, 12);
      }
      case TEXTS -> {
        sketch.fill(color);
        sketch.text(labels[i % labels.length], x, y);
      }
    }
  }

  /** Made in its size, since {@code textSize} would turn on kerning, which is slow. */
  private static PFont defaultFont() {
    try (InputStream in = PFont.class.getResourceAsStream("/font/ProcessingSansPro-Regular.ttf")) {
      return new PFont(Font.createFont(Font.TRUETYPE_FONT, in).deriveFont(16f), true);
    } catch (IOException | FontFormatException e) {
      throw new IllegalStateException("Cannot read Processing's font.", e);
    }
  }

  private static int tintOf(int index, int step) {
    return 0xFF404040 | (index * 0x9E3779B9 + step * 0x010203);
  }

  /** Returns 16 to 32 pixels. */
  private static float sizeOf(int index, int step) {
    double cycles = index * 0.618034 + step * 0.00731;
    return (float) (16 + 16 * (cycles - Math.floor(cycles)));
  }

  /** Returns a shaded disc with a soft edge. */
  private static PImage ball(int tint) {
    PImage image = new PImage(SPRITE, SPRITE, PConstants.ARGB);
    for (int y = 0; y < SPRITE; y++) {
      for (int x = 0; x < SPRITE; x++) {
        double depth = SPRITE / 2.0 - Math.hypot(x + 0.5 - SPRITE / 2.0, y + 0.5 - SPRITE / 2.0);
        int alpha = (int) Math.max(0, Math.min(255, 128 * depth));
        int shade = 0xFF000000 | (255 - 3 * (x + y)) * 0x010101;
        int color = PImage.blendColor(shade, tint, PConstants.MULTIPLY);
        image.set(x, y, alpha << 24 | (color & 0xFFFFFF));
      }
    }
    return image;
  }

  private static final class Changeling extends RicochetCollisions.Mover {
    private final int index;
    private final SpriteComponent sprite;
    private int steps;

    Changeling(Body body, int index, SpriteComponent sprite) {
      super(body);
      this.index = index;
      this.sprite = sprite;
    }

    @Override
    public void tick(float dt) {
      super.tick(dt);
      steps++;
      sprite.tint(tintOf(index, steps)).size(sizeOf(index, steps), sizeOf(index, steps));
    }
  }
}
