package ricochet.render;

import com.google.common.collect.Maps;
import java.util.Map;
import java.util.function.Consumer;
import processing.core.PGraphics;
import ricochet.ecs.World;
import ricochet.ecs.internal.WorldContext;
import ricochet.render.internal.AnimationClip;
import ricochet.render.internal.RenderAccess;
import ricochet.render.internal.TileLooks;
import ricochet.render.internal.particles.ParticleField;
import ricochet.render.internal.raster.Canvas;
import ricochet.spatial.internal.SpaceContext;
import ricochet.spatial.internal.Wraps;

/** Opens this package to the engine's other layers. */
final class Access implements RenderAccess {
  @Override
  @SuppressWarnings("unchecked") // A class literal cannot carry the wildcard.
  public void install(World world) {
    Wraps wraps = SpaceContext.of(world).wraps();
    DrawList list = world.provide(DrawList.class, new DrawList(wraps));
    WorldContext.of(world).watch((Class<Drawable<?>>) (Class<?>) Drawable.class, list);
  }

  @Override
  public void draw(World world, Canvas canvas) {
    world.service(DrawList.class).draw(canvas, ParticleField.find(world));
  }

  @Override
  public Drawable<?> painter(Consumer<PGraphics> paint) {
    return new Painter(paint);
  }

  @Override
  public boolean isPainter(Object component) {
    return component instanceof Painter;
  }

  @Override
  public int[] sheet(SpriteComponent sprite) {
    return new int[] {sprite.frameWidth, sprite.frameHeight};
  }

  @Override
  public Map<String, AnimationClip> animations(SpriteComponent sprite) {
    return Maps.transformValues(sprite.animations, Animation::clip);
  }

  @Override
  public boolean isLooping(SpriteComponent sprite) {
    return sprite.looping;
  }

  @Override
  public boolean isSupplied(TextComponent text) {
    return text.supplier != null;
  }

  @Override
  public TileLooks looks(TileDrawable tiles) {
    return tiles.looks();
  }

  @Override
  public void setFrame(TileDrawable tiles, char symbol, int frame) {
    tiles.putFrame(symbol, frame);
  }
}
