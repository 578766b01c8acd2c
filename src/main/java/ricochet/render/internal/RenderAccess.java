package ricochet.render.internal;

import java.util.function.Consumer;
import processing.core.PGraphics;
import ricochet.ecs.World;
import ricochet.internal.util.Friends;
import ricochet.render.Drawable;

/** The parts of drawables that only the engine uses. */
public interface RenderAccess {
  RenderAccess GET = Friends.load(RenderAccess.class);

  /** Starts to keep the drawables of a world that has no entities yet. */
  void install(World world);

  /** Draws a world's drawables in order. */
  void draw(World world, Canvas canvas);

  /** Returns the drawable through which an actor paints itself. */
  Drawable<?> painter(Consumer<PGraphics> paint);

  /** Says whether a component came from {@link #painter}. Scenes leave those out. */
  boolean isPainter(Object component);
}
