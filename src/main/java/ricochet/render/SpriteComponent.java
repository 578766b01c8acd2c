package ricochet.render;

import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import processing.core.PImage;
import ricochet.ecs.Entity;
import ricochet.ecs.World;
import ricochet.ecs.internal.EcsAccess;
import ricochet.ecs.internal.WorldContext;
import ricochet.geometry.Bounds;
import ricochet.geometry.Vec2;
import ricochet.internal.util.Check;
import ricochet.internal.util.Names;
import ricochet.render.internal.raster.Canvas;
import ricochet.render.internal.raster.Colors;
import ricochet.render.internal.raster.ImageRegion;

/**
 * Draws an image, a region of one, or a frame of a sheet, centred on its position. Animations run
 * on world time, so they stop in a pause and are the same in every run.
 *
 * <pre>{@code
 * sprite = new SpriteComponent("hero.png").sheet(16, 16).animation("run", 10, 1, 2, 3).play("run");
 * }</pre>
 */
public final class SpriteComponent extends Drawable<SpriteComponent> {
  private static final Vec2 CENTRE = Vec2.of(0.5, 0.5);

  private @Nullable String file;
  private @Nullable PImage image;
  private @Nullable Bounds region;
  int frameWidth;
  int frameHeight;
  private int frame;
  private float width;
  private float height;
  private Vec2 anchor = CENTRE;
  private boolean flippedX;
  private boolean flippedY;
  private boolean pixelArt;
  private int tint = Colors.WHITE;
  final Map<String, Animation> animations = new LinkedHashMap<>();
  private @Nullable String playing;
  boolean looping;
  private transient long startStep;
  private transient int flashColor;
  private transient double flashSeconds;
  private transient long flashStep;

  /** Creates one that draws nothing yet. */
  public SpriteComponent() {}

  /** Creates one from a file, as {@link #file(String)} says. */
  public SpriteComponent(String file) {
    file(file);
  }

  /** Creates one from an image that the sketch has loaded or drawn. */
  public SpriteComponent(PImage image) {
    image(image);
  }

  /** Returns its file's name, or null if it has none. */
  public @Nullable String file() {
    return file;
  }

  /**
   * Shows a PNG, JPEG, GIF or BMP file from the sketch's {@code data} folder, its own, or one
   * above. A file is read once for the whole game; if it is missing, the next frame fails.
   */
  public SpriteComponent file(String file) {
    checkThread();
    this.file = Check.name(file, "The image's file");
    image = null;
    return this;
  }

  /** Returns the image that it was given, or null if it has a file instead. */
  public @Nullable PImage image() {
    return image;
  }

  /** Shows an image, and any later changes to it. A scene can save only a file's name. */
  public SpriteComponent image(PImage image) {
    checkThread();
    if (image == null) {
      throw new NullPointerException(
          "The image is null: loadImage gives null for a missing file. Pass the file's name instead, to see where it is looked for.");
    }
    this.image = image;
    file = null;
    return this;
  }

  /** Returns the part of the image that it uses, or null for all of it. */
  public @Nullable Bounds region() {
    return region;
  }

  /** Uses only this part of the image, in the image's pixels. A sheet is cut from that part. */
  public SpriteComponent region(int x, int y, int width, int height) {
    checkThread();
    region =
        Bounds.of(
            Check.notNegative(x, "The region's x"),
            Check.notNegative(y, "The region's y"),
            Check.positive(width, "The region's width"),
            Check.positive(height, "The region's height"));
    return this;
  }

  /** Cuts the image into frames of this many pixels, numbered from 0 in reading order. */
  public SpriteComponent sheet(int frameWidth, int frameHeight) {
    checkThread();
    Check.positive(frameWidth, "The frame width");
    Check.positive(frameHeight, "The frame height");
    this.frameWidth = frameWidth;
    this.frameHeight = frameHeight;
    return this;
  }

  /** Returns the number of the frame that it shows now. */
  public int frame() {
    return playing == null
        ? frame
        : animationNamed(playing).frameAt(secondsSince(startStep), looping);
  }

  /** Stops any animation and shows this frame of the sheet. */
  public SpriteComponent frame(int frame) {
    checkThread();
    this.frame = (int) Check.notNegative(frame, "The frame's number");
    playing = null;
    return this;
  }

  /** Names a run of the sheet's frames for {@link #play}, replacing any of that name. */
  public SpriteComponent animation(String name, double framesPerSecond, int... frames) {
    checkThread();
    animations.put(
        Check.name(name, "The animation's name"), new Animation(framesPerSecond, frames));
    return this;
  }

  /** Loops an animation. If it is looping already it carries on, so call this in every tick. */
  public SpriteComponent play(String name) {
    return looping && playing != null && playing.equals(name) ? this : start(name, true);
  }

  /** Plays an animation from its start, and then holds its last frame. */
  public SpriteComponent playOnce(String name) {
    return start(name, false);
  }

  /** Returns the name of its animation, finished or not; null if it shows a fixed frame. */
  public @Nullable String playing() {
    return playing;
  }

  /** Says whether an animation that was played once has shown its last frame in full. */
  public boolean isFinished() {
    return playing != null && !looping && animationNamed(playing).isOverAt(secondsSince(startStep));
  }

  /** Returns the size that was set, or null if it is drawn at its frame's own. */
  public @Nullable Vec2 size() {
    return width == 0 ? null : Vec2.of(width, height);
  }

  /** Stretches it to this size, in pixels. */
  public SpriteComponent size(double width, double height) {
    checkThread();
    float checkedWidth = Sizes.positive(width, "The sprite's width");
    this.height = Sizes.positive(height, "The sprite's height");
    this.width = checkedWidth;
    return this;
  }

  /** Returns the point of it that lies at its position, in shares of its width and height. */
  public Vec2 anchor() {
    return anchor;
  }

  /**
   * Says which point of it lies at its position: (0, 0) is its top left corner, (0.5, 0.5) its
   * centre, as at first, and (0.5, 1) its feet. It turns, scales and flips about that point.
   */
  public SpriteComponent anchor(double x, double y) {
    checkThread();
    anchor = Vec2.of(Check.finite(x, "The anchor's x"), Check.finite(y, "The anchor's y"));
    return this;
  }

  /** Says whether left and right are swapped. */
  public boolean isFlippedX() {
    return flippedX;
  }

  /** Swaps left and right about its anchor. Colliders stay as they are. */
  public SpriteComponent setFlippedX(boolean flipped) {
    checkThread();
    flippedX = flipped;
    return this;
  }

  /** Says whether top and bottom are swapped. */
  public boolean isFlippedY() {
    return flippedY;
  }

  /** Swaps top and bottom about its anchor. */
  public SpriteComponent setFlippedY(boolean flipped) {
    checkThread();
    flippedY = flipped;
    return this;
  }

  /** Says whether its pixels keep hard edges. */
  public boolean isPixelArt() {
    return pixelArt;
  }

  /** Keeps its pixels hard-edged under any scale or zoom, instead of blending them. */
  public SpriteComponent setPixelArt(boolean pixelArt) {
    checkThread();
    this.pixelArt = pixelArt;
    return this;
  }

  /** Returns its tint as ARGB; white changes nothing. */
  public int tint() {
    return tint;
  }

  /** Multiplies its pixels by a colour or a grey; 255 removes the tint. */
  public SpriteComponent tint(int color) {
    return tint(color, 255);
  }

  /** Tints it with a colour or a grey, and an alpha. */
  public SpriteComponent tint(int color, double alpha) {
    checkThread();
    tint = Colors.of(color, alpha);
    return this;
  }

  /** Tints it with a grey that need not be whole. */
  public SpriteComponent tint(double grey) {
    return tint(grey, 255);
  }

  /** Tints it with a grey that need not be whole, and an alpha. */
  public SpriteComponent tint(double grey, double alpha) {
    return tint(grey, grey, grey, alpha);
  }

  /** Tints it with red, green and blue. */
  public SpriteComponent tint(double red, double green, double blue) {
    return tint(red, green, blue, 255);
  }

  /** Tints it with red, green, blue and alpha. */
  public SpriteComponent tint(double red, double green, double blue, double alpha) {
    checkThread();
    tint = Colors.of(red, green, blue, alpha);
    return this;
  }

  /**
   * Fills its outline with one solid colour or grey for a time, as when it is hit: {@code
   * flash(255, 0.1)}. That is world time, so a hit-stop holds the flash.
   */
  public SpriteComponent flash(int color, double seconds) {
    checkThread();
    flashSeconds = Check.notNegative(seconds, "The flash's time");
    flashColor = Colors.of(color, 255);
    flashStep = now();
    return this;
  }

  /** Says whether a flash is showing. */
  public boolean isFlashing() {
    return flashSeconds > 0 && (float) secondsSince(flashStep) < (float) flashSeconds;
  }

  @Override
  void entered() {
    startStep = now();
    flashStep = startStep;
  }

  @Override
  void render(Canvas canvas) {
    ImageRegion picture = canvas.picture(file, image);
    if (picture == null) {
      return;
    }
    if (region != null) {
      picture = picture.region(region);
    }
    picture = picture.frame(frame(), frameWidth, frameHeight);
    double drawnWidth = (flippedX ? -1.0 : 1.0) * (width == 0 ? picture.width() : width);
    double drawnHeight = (flippedY ? -1.0 : 1.0) * (width == 0 ? picture.height() : height);
    canvas.shift((0.5 - anchor.exactX()) * drawnWidth, (0.5 - anchor.exactY()) * drawnHeight);
    int color = tint;
    if (isFlashing()) {
      picture = canvas.silhouette(picture);
      color = Colors.of(flashColor, Colors.alpha(tint));
    }
    canvas.sprite(picture, drawnWidth, drawnHeight, Colors.faded(color, opacity()), pixelArt);
  }

  private SpriteComponent start(String name, boolean loops) {
    checkThread();
    animationNamed(Check.name(name, "The animation's name"));
    playing = name;
    looping = loops;
    startStep = now();
    return this;
  }

  private Animation animationNamed(String name) {
    Animation animation = animations.get(name);
    if (animation == null) {
      throw new IllegalArgumentException(
          "This sprite has no animation \"%s\".%s Define it with animation(...) first."
              .formatted(name, Names.suggest(name, animations.keySet())));
    }
    return animation;
  }

  private double secondsSince(long step) {
    World world = world();
    return world == null ? 0 : (now() - step) / WorldContext.of(world).engine().stepsPerSecond;
  }

  /** Counts in whole steps, so that an animation runs alike whenever it starts. */
  private long now() {
    World world = world();
    return world == null
        ? 0
        : Math.round(world.time() * WorldContext.of(world).engine().stepsPerSecond);
  }

  private @Nullable World world() {
    Entity entity = EcsAccess.GET.entityOf(this);
    return entity == null ? null : EcsAccess.GET.worldOf(entity);
  }
}
