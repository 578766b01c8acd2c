package ricochet.render.internal;

import java.util.Map;
import java.util.function.Consumer;
import processing.core.PGraphics;
import ricochet.ecs.World;
import ricochet.internal.util.Friends;
import ricochet.render.Drawable;
import ricochet.render.SpriteComponent;
import ricochet.render.TextComponent;
import ricochet.render.TileDrawable;
import ricochet.render.internal.raster.Canvas;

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

  /** Returns the width and height of a sheet's frames; zeros if the sprite is no sheet. */
  int[] sheet(SpriteComponent sprite);

  /** Returns a sprite's animations, in the order defined. */
  Map<String, AnimationClip> animations(SpriteComponent sprite);

  /** Says whether the animation that a sprite plays loops. */
  boolean isLooping(SpriteComponent sprite);

  /** Says whether a text comes from a supplier. */
  boolean isSupplied(TextComponent text);

  TileLooks looks(TileDrawable tiles);

  /** Gives a symbol a frame even if the sheet is still to come, from an actor's code. */
  void setFrame(TileDrawable tiles, char symbol, int frame);
}
