package ricochet.maps;

import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import processing.core.PConstants;
import processing.core.PGraphics;
import ricochet.actor.Actor;
import ricochet.collision.ColliderComponent;
import ricochet.collision.internal.CollisionAccess;
import ricochet.collision.internal.TileTable;
import ricochet.data.internal.tiled.Element;
import ricochet.data.internal.tiled.TiledMap;
import ricochet.data.internal.tiled.TiledObject;
import ricochet.data.internal.tiled.Tilesets;
import ricochet.ecs.Entity;
import ricochet.geometry.Shape;
import ricochet.geometry.Vec2;
import ricochet.render.Drawable;
import ricochet.render.TextComponent;
import ricochet.render.TileDrawable;
import ricochet.spatial.Transform;

/** Gives an object's entity its place, its colliders and its picture. An actor's own come first. */
record ObjectBuilder(TiledMap map, CollisionRules rules) {
  void place(MapObject object) {
    Entity entity = object.entity();
    if (object.actor == null) {
      entity.add(new Transform());
      if (!object.type().isEmpty()) {
        entity.addTag(object.type());
      }
    }
    if (!object.name().isBlank()) {
      entity.setName(object.name());
    }
    Transform transform = entity.require(Transform.class);
    transform.teleport(object.position().exactX(), object.position().exactY());
    if (object.source.rotation() != 0) {
      transform.rotateTo(object.source.rotation());
    }
  }

  /** A layer's rule is for its scenery: an actor on it takes only the channel. */
  void addColliders(MapObject object, TiledMap.Layer layer) {
    TiledObject source = object.source;
    CollisionRule own = rules.of(source.properties(), source.type());
    CollisionRule rule = own.over(rules.of(layer));
    boolean shaped = source.tile() != 0 && !map.tilesets().shapes(source.tile()).isEmpty();
    boolean scrolls = !layer.style().parallax().equals(Vec2.of(1, 1));
    boolean collides =
        object.actor == null
            ? rule.collides(shaped && !scrolls)
            : own.collides(shaped) && object.entity().get(ColliderComponent.class) == null;
    if (collides) {
      for (Shape shape : shaped ? tileShapes(source) : source.shapes()) {
        object
            .entity()
            .add(new ColliderComponent(shape, rules.channel(rule)).setOneWay(rule.isOneWay()));
      }
    }
  }

  /** Returns the picture of a tile or text object; null for any other, or if its actor draws. */
  @Nullable Drawable<?> picture(MapObject object, int tint, boolean pixelArt) {
    TiledObject source = object.source;
    Vec2 size = source.size();
    Element text = source.text();
    if (object.actor != null && draws(object.actor)) {
      return null;
    } else if (source.tile() == 0) {
      return text == null ? null : text(text, size);
    }
    return new TileDrawable()
        .tile(
            CollisionAccess.GET.tileset(map.pictures()),
            source.tile(),
            size.exactX(),
            size.exactY())
        .tint(tint)
        .setPixelArt(pixelArt);
  }

  private List<Shape> tileShapes(TiledObject object) {
    int id = object.tile();
    Vec2 flipped = TileTable.flip(id, Objects.requireNonNull(map.pictures().sheet(id)).size());
    Vec2 drawn = Vec2.of(Math.abs(flipped.exactX()), Math.abs(flipped.exactY()));
    return map.tilesets().shapes(id).stream()
        .map(
            shape ->
                TiledObject.mapped(
                    shape, at -> Tilesets.rescaled(TileTable.flip(id, at), drawn, object.size())))
        .toList();
  }

  private static TextComponent text(Element text, Vec2 box) {
    int across = List.of("center", "right").indexOf(text.text("halign", ""));
    int down = List.of("center", "bottom").indexOf(text.text("valign", ""));
    return new TextComponent(text.text("text", ""))
        .size(text.number("pixelsize", 16))
        .fill(text.color("color", 0xFF000000))
        .align(
            List.of(PConstants.LEFT, PConstants.CENTER, PConstants.RIGHT).get(across + 1),
            List.of(PConstants.TOP, PConstants.CENTER, PConstants.BOTTOM).get(down + 1))
        .offset(across * box.exactX() / 2, down * box.exactY() / 2);
  }

  private static boolean draws(Actor actor) {
    try {
      return !actor.entity().all(Drawable.class).isEmpty()
          || actor.getClass().getMethod("paint", PGraphics.class).getDeclaringClass()
              != Actor.class;
    } catch (NoSuchMethodException e) {
      throw new LinkageError("Actor has no paint", e);
    }
  }
}
