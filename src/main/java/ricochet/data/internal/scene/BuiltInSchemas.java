package ricochet.data.internal.scene;

import com.google.common.collect.ImmutableMap;
import java.lang.reflect.Modifier;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.Supplier;
import ricochet.actor.Actor;
import ricochet.actor.internal.ActorAccess;
import ricochet.collision.ColliderComponent;
import ricochet.collision.Response;
import ricochet.collision.TileLayer;
import ricochet.collision.internal.CollisionAccess;
import ricochet.data.internal.text.Node;
import ricochet.data.internal.text.Wording;
import ricochet.ecs.Component;
import ricochet.ecs.Entity;
import ricochet.effects.ParticleStream;
import ricochet.geometry.Vec2;
import ricochet.motion.ArcadeBody;
import ricochet.motion.CharacterMover;
import ricochet.render.CustomDrawable;
import ricochet.render.ShapeComponent;
import ricochet.render.SpriteComponent;
import ricochet.render.TextComponent;
import ricochet.render.TileDrawable;
import ricochet.spatial.Attachment;
import ricochet.spatial.ScreenWrap;
import ricochet.spatial.Transform;
import ricochet.spatial.Velocity;
import ricochet.spatial.internal.Pose;
import ricochet.spatial.internal.SpatialAccess;

/** The library's own components, as scenes name and write them. */
public final class BuiltInSchemas {
  static final int MAX_IGNORED = 256;

  static final Map<String, Supplier<?>> FACTORIES =
      ImmutableMap.<String, Supplier<?>>builder()
          .put("Transform", Transform::new)
          .put("Velocity", Velocity::new)
          .put("ScreenWrap", ScreenWrap::new)
          .put("ChildOf", ActorAccess.GET::newLink)
          .put("Collider", ColliderComponent::new)
          .put("TileLayer", TileLayer::new)
          .put("CharacterMover", CharacterMover::new)
          .put("ArcadeBody", ArcadeBody::new)
          .put("Shape", ShapeComponent::new)
          .put("Sprite", SpriteComponent::new)
          .put("Text", TextComponent::new)
          .put("TileDrawable", TileDrawable::new)
          .put("CustomDrawable", CustomDrawable::new)
          .put("ParticleStream", ParticleStream::new)
          .buildOrThrow();

  private static final List<Schema<?>> SCHEMAS =
      List.of(
          transform(),
          velocity(),
          new Schema<>(ScreenWrap.class)
              .number("margin", SpatialAccess.GET::margin, SpatialAccess.GET::setMargin)
              .flag("seamless", ScreenWrap::isSeamless, ScreenWrap::setSeamless)
              .unless(wrap -> !wrap.isSeamless())
              .flag("waitsForShape", ScreenWrap::waitsForShape, ScreenWrap::setWaitsForShape)
              .unless(wrap -> !wrap.waitsForShape()),
          attachment(Attachment.class),
          ChildSchema.link(),
          collider(),
          TileSchemas.layer(),
          TileSchemas.drawable(),
          mover(),
          body(),
          ParticleSchemas.stream(),
          DrawableSchemas.shape(),
          DrawableSchemas.sprite(),
          DrawableSchemas.text(),
          DrawableSchemas.custom());

  private BuiltInSchemas() {}

  /** Returns a built-in component with its defaults. */
  public static Object make(String name) {
    return Objects.requireNonNull(FACTORIES.get(name)).get();
  }

  /** Returns their names. */
  public static Set<String> names() {
    return FACTORIES.keySet();
  }

  /** Says whether a class is the library's or Java's root, whose fields no scene sees. */
  static boolean isEngines(Class<?> type) {
    return type == Object.class
        || type == Record.class
        || type == Component.class
        || SCHEMAS.stream().anyMatch(schema -> schema.type == type)
        || (Modifier.isPublic(type.getModifiers())
            && type.getPackageName().equals(Actor.class.getPackageName()));
  }

  /** Returns the schema of one of the engine's classes; an empty one if it has no properties. */
  static Schema<?> schema(Class<?> type) {
    return SCHEMAS.stream()
        .filter(schema -> schema.type == type)
        .findFirst()
        .orElse(new Schema<>(type));
  }

  static <T extends Attachment<?>> Schema<T> attachment(Class<T> type) {
    return new Schema<>(type)
        .value(
            "offset",
            part -> GeometryValues.write(part.offset()),
            (part, node) -> {
              Vec2 offset = GeometryValues.vector(node);
              part.offset(offset.exactX(), offset.exactY());
            })
        .flag("enabled", part -> part.isEnabled(), (part, on) -> part.setEnabled(on));
  }

  private static Schema<Transform> transform() {
    return new Schema<>(Transform.class)
        .number("x", t -> pose(t).x, (t, x) -> t.teleport(x, pose(t).y))
        .number("y", t -> pose(t).y, (t, y) -> t.teleport(pose(t).x, y))
        .number("rotation", t -> pose(t).rotation, Transform::rotateTo)
        .value(
            "scale",
            t -> {
              Pose pose = pose(t);
              return pose.scaleX == pose.scaleY ? pose.scaleX : List.of(pose.scaleX, pose.scaleY);
            },
            (t, node) -> {
              Vec2 scale = GeometryValues.pair(node);
              t.scaleTo(scale.exactX(), scale.exactY());
            });
  }

  private static Pose pose(Transform transform) {
    Pose pose = new Pose();
    SpatialAccess.GET.read(transform, pose);
    return pose;
  }

  private static Schema<Velocity> velocity() {
    return new Schema<>(Velocity.class)
        .number("x", v -> v.vector().exactX(), (v, x) -> v.set(x, v.vector().exactY()))
        .number("y", v -> v.vector().exactY(), (v, y) -> v.set(v.vector().exactX(), y))
        .number("drag", SpatialAccess.GET::drag, Velocity::drag)
        .number("spin", SpatialAccess.GET::spin, Velocity::spin);
  }

  private static Schema<ColliderComponent> collider() {
    return new Schema<>(ColliderComponent.class)
        .value(
            "shape",
            c -> GeometryValues.write(c.shape()),
            (c, node) -> c.shape(GeometryValues.shape(node)))
        .extend(filtering(ColliderComponent.class))
        .flag("continuous", ColliderComponent::isContinuous, ColliderComponent::setContinuous)
        .flag("oneWay", ColliderComponent::isOneWay, ColliderComponent::setOneWay)
        .flag("sweepsTurns", ColliderComponent::sweepsTurns, ColliderComponent::setSweepsTurns)
        .unless(c -> !c.sweepsTurns());
  }

  private static Schema<CharacterMover> mover() {
    return new Schema<>(CharacterMover.class)
        .flag("topDown", CharacterMover::isTopDown, CharacterMover::setTopDown)
        .number("slopeLimit", m -> m.slopeLimit(), (m, radians) -> m.slopeLimit(radians))
        .number("floorSnap", m -> m.floorSnap(), (m, pixels) -> m.floorSnap(pixels))
        .number("stepHeight", m -> m.stepHeight(), (m, pixels) -> m.stepHeight(pixels))
        .number("cornerNudge", m -> m.cornerNudge(), (m, pixels) -> m.cornerNudge(pixels))
        .unless(m -> m.cornerNudge() == 0)
        .number("pushMass", m -> m.pushMass(), (m, mass) -> m.pushMass(mass))
        .unless(m -> m.pushMass() == 0);
  }

  private static Schema<ArcadeBody> body() {
    return new Schema<>(ArcadeBody.class)
        .number("mass", b -> b.mass(), (b, mass) -> b.mass(mass))
        .number("bounce", b -> b.bounce(), (b, bounce) -> b.bounce(bounce))
        .number("friction", b -> b.friction(), (b, friction) -> b.friction(friction))
        .number("gravity", b -> b.gravity(), (b, gravity) -> b.gravity(gravity));
  }

  /** What a collider and a tile layer share. */
  static <T extends ColliderComponent> Schema<T> filtering(Class<T> type) {
    return new Schema<>(type)
        .value(
            "channel",
            c -> ExactNames.write(c.channel()),
            (c, node) -> c.channel(ExactNames.read(node)))
        .value("responses", BuiltInSchemas::responses, BuiltInSchemas::respond)
        .linked(
            "ignored",
            (c, links) ->
                c.ignored().stream()
                    .filter(Entity::isAlive)
                    .map(links::reference)
                    .filter(id -> id != References.LEFT_OUT)
                    .toList(),
            (c, node, links) -> {
              c.ignored().forEach(c::stopIgnoring);
              for (Node entity : node.items(MAX_IGNORED)) {
                c.ignore((Entity) links.resolve(entity, Entity.class));
              }
            })
        .extend(attachment(type));
  }

  /** A key cannot be an exact name, so a table that needs one is a list of pairs. */
  private static Object responses(ColliderComponent collider) {
    Map<String, String> written = new TreeMap<>();
    collider
        .responses()
        .forEach((channel, response) -> written.put(channel, Wording.word(response)));
    return written.keySet().stream().allMatch(ExactNames::isPlain)
        ? written
        : written.entrySet().stream()
            .map(entry -> List.of(ExactNames.write(entry.getKey()), entry.getValue()))
            .toList();
  }

  /** One call for each response, because each call copies the table. */
  private static void respond(ColliderComponent collider, Node table) {
    List<List<Node>> pairs =
        table.isList() && !table.items().isEmpty() && table.items().get(0).isList()
            ? table.items().stream().map(pair -> pair.tuple("channel", "response")).toList()
            : table.entries().values().stream()
                .map(entry -> List.of(entry.ownKey(), entry))
                .toList();
    Function<Response, String[]> channels =
        response ->
            pairs.stream()
                .filter(pair -> pair.get(1).choice(Response.values()) == response)
                .map(pair -> ExactNames.read(pair.get(0)))
                .toArray(String[]::new);
    CollisionAccess.GET.clearResponses(collider);
    collider
        .blocks(channels.apply(Response.BLOCK))
        .overlaps(channels.apply(Response.OVERLAP))
        .ignores(channels.apply(Response.IGNORE));
  }
}
