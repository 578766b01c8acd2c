package ricochet.render;

import java.nio.file.Path;
import java.util.Arrays;
import processing.awt.PGraphicsJava2D;
import processing.core.PApplet;
import processing.core.PGraphics;
import ricochet.collision.internal.CollisionWorld;
import ricochet.ecs.Component;
import ricochet.ecs.Entity;
import ricochet.ecs.World;
import ricochet.ecs.internal.EcsAccess;
import ricochet.ecs.internal.Engine;
import ricochet.ecs.internal.WorldContext;
import ricochet.geometry.Bounds;
import ricochet.internal.util.AssetFinder;
import ricochet.render.internal.Renderer;
import ricochet.spatial.Camera;
import ricochet.spatial.Transform;
import ricochet.spatial.internal.SpatialAccess;

/** A world and a renderer on a canvas with no window. */
public final class Easel {
  public static final int BLACK = 0xFF000000;
  public static final int WHITE = 0xFFFFFFFF;
  public static final int RED = 0xFFFF0000;
  public static final int GREEN = 0xFF00FF00;
  public static final int BLUE = 0xFF0000FF;

  public final PApplet sketch = new PApplet();
  public final PGraphics g = new PGraphicsJava2D();
  public final World world = EcsAccess.GET.newWorld(new Engine(1, 60));
  public final Renderer renderer;
  public final Camera camera;

  /** Makes one of 100 by 100 pixels. */
  public Easel() {
    this(100, 100, 1, Path.of("target"));
  }

  public Easel(int width, int height, int density, Path folder) {
    sketch.pixelDensity = density;
    sketch.g = g;
    g.setParent(sketch);
    g.setPrimary(false);
    g.setSize(width, height);
    g.beginDraw();
    camera = SpatialAccess.GET.install(world, width, height);
    CollisionWorld.install(world);
    renderer = new Renderer(sketch, new AssetFinder(folder));
    renderer.install(world);
  }

  public Entity put(double x, double y, Component... components) {
    Entity entity = world.create().add(new Transform(x, y));
    Arrays.stream(components).forEach(entity::add);
    return entity;
  }

  public Easel step(int steps) {
    for (int i = 0; i < steps; i++) {
      WorldContext.of(world).step();
    }
    return this;
  }

  public Easel draw() {
    return draw(1);
  }

  /** Draws the world on black. */
  public Easel draw(double alpha) {
    g.background(BLACK);
    renderer.draw(world, alpha);
    return this;
  }

  /** Returns a copy of the device's pixels. */
  public int[] pixels() {
    g.loadPixels();
    return g.pixels.clone();
  }

  public int at(int x, int y) {
    return ((java.awt.image.BufferedImage) g.image).getRGB(x, y);
  }

  /** Counts the pixels of exactly this colour. */
  public long count(int color) {
    return Arrays.stream(pixels()).filter(pixel -> pixel == color).count();
  }

  /** Returns the box around all that is not black, or null. */
  public Bounds inked() {
    int[] pixels = pixels();
    java.awt.Rectangle box = new java.awt.Rectangle(0, 0, -1, -1);
    for (int i = 0; i < pixels.length; i++) {
      if (pixels[i] != BLACK) {
        box.add(new java.awt.Rectangle(i % g.pixelWidth, i / g.pixelWidth, 1, 1));
      }
    }
    return box.width < 0 ? null : Bounds.of(box.x, box.y, box.width, box.height);
  }
}
