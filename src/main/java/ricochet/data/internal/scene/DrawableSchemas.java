package ricochet.data.internal.scene;

import com.google.common.collect.ImmutableMap;
import java.math.BigDecimal;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import processing.core.PConstants;
import ricochet.data.internal.text.KnownKeys;
import ricochet.data.internal.text.Node;
import ricochet.data.internal.text.Wording;
import ricochet.ecs.Component;
import ricochet.geometry.Vec2;
import ricochet.render.CustomDrawable;
import ricochet.render.Drawable;
import ricochet.render.ShapeComponent;
import ricochet.render.SpriteComponent;
import ricochet.render.TextComponent;
import ricochet.render.TileDrawable;
import ricochet.render.internal.RenderAccess;
import ricochet.render.internal.raster.Colors;

/** How scenes write the drawables. */
final class DrawableSchemas {
  private static final RenderAccess RENDER = RenderAccess.GET;

  /** Processing's constants for {@code textAlign}, by name. */
  private enum Align {
    LEFT(PConstants.LEFT),
    RIGHT(PConstants.RIGHT),
    CENTER(PConstants.CENTER),
    TOP(PConstants.TOP),
    BASELINE(PConstants.BASELINE),
    BOTTOM(PConstants.BOTTOM);

    final int constant;

    Align(int constant) {
      this.constant = constant;
    }

    static String word(int constant) {
      return Wording.word(
          Arrays.stream(values()).filter(a -> a.constant == constant).findFirst().orElseThrow());
    }

    static int read(Node node, Align... allowed) {
      return node.choice(allowed).constant;
    }
  }

  private DrawableSchemas() {}

  /** Returns the name of what only code can give this component, or null if a file can say all. */
  static @Nullable String codeIn(Component component) {
    if (component instanceof SpriteComponent sprite && sprite.image() != null) {
      return "SpriteComponent.image";
    }
    if (component instanceof TextComponent text && RENDER.isSupplied(text)) {
      return "TextComponent.text";
    }
    if (component instanceof TileDrawable tiles
        && RENDER.looks(tiles).frameWidth() > 0
        && RENDER.looks(tiles).file() == null) {
      return "TileDrawable.sheet";
    }
    return component instanceof CustomDrawable ? "CustomDrawable.paint" : null;
  }

  static Schema<ShapeComponent> shape() {
    return new Schema<>(ShapeComponent.class)
        .value(
            "shape",
            s -> GeometryValues.write(s.shape()),
            (s, node) -> s.shape(GeometryValues.shape(node)))
        .value("fill", s -> color(s.fill()), (s, node) -> s.fill(color(node)))
        .value("stroke", s -> color(s.stroke()), (s, node) -> s.stroke(color(node)))
        .number("strokeWeight", s -> s.strokeWeight(), (s, weight) -> s.strokeWeight(weight))
        .extend(drawable(ShapeComponent.class));
  }

  static Schema<TextComponent> text() {
    return new Schema<>(TextComponent.class)
        .value(
            "text",
            t -> RENDER.isSupplied(t) ? References.LEFT_OUT : t.text(),
            (t, node) -> t.text(node.text()))
        .number("size", t -> t.size(), (t, size) -> t.size(size))
        .value("font", t -> t.font(), (t, node) -> t.font(node.isNull() ? null : node.text()))
        .value("fill", t -> color(t.fill()), (t, node) -> t.fill(color(node)))
        .value(
            "alignX",
            t -> Align.word(t.alignX()),
            (t, node) ->
                t.align(Align.read(node, Align.LEFT, Align.CENTER, Align.RIGHT), t.alignY()))
        .value(
            "alignY",
            t -> Align.word(t.alignY()),
            (t, node) ->
                t.align(
                    t.alignX(),
                    Align.read(node, Align.TOP, Align.CENTER, Align.BASELINE, Align.BOTTOM)))
        .extend(drawable(TextComponent.class));
  }

  static Schema<CustomDrawable> custom() {
    return new Schema<>(CustomDrawable.class)
        .value(
            "bounds",
            c -> c.bounds() == null ? null : GeometryValues.write(c.bounds()),
            (c, node) -> c.bounds(node.isNull() ? null : GeometryValues.bounds(node)))
        .extend(drawable(CustomDrawable.class));
  }

  static Schema<SpriteComponent> sprite() {
    return new Schema<>(SpriteComponent.class)
        .value("file", s -> orLeftOut(s.file(), file -> file), (s, node) -> s.file(node.text()))
        .value(
            "region",
            s -> orLeftOut(s.region(), GeometryValues::write),
            (s, node) -> {
              int[] box = integers(node, "x", "y", "width", "height");
              s.region(box[0], box[1], box[2], box[3]);
            })
        .value(
            "sheet",
            s -> {
              int[] sheet = RENDER.sheet(s);
              return sheet[0] == 0 ? References.LEFT_OUT : List.of(sheet[0], sheet[1]);
            },
            (s, node) -> {
              int[] frame = integers(node, "frameWidth", "frameHeight");
              s.sheet(frame[0], frame[1]);
            })
        .value(
            "size",
            s -> orLeftOut(s.size(), size -> List.of(size.x(), size.y())),
            (s, node) -> {
              double[] size = GeometryValues.numbers(node, "width", "height");
              s.size(size[0], size[1]);
            })
        .value("animations", DrawableSchemas::animations, DrawableSchemas::animate)
        .value(
            "frame",
            s -> s.playing() == null ? s.frame() : References.LEFT_OUT,
            (s, node) -> s.frame(node.integer()))
        .value("play", s -> playing(s, true), (s, node) -> s.play(node.text()))
        .value("playOnce", s -> playing(s, false), (s, node) -> s.playOnce(node.text()))
        .value("anchor", s -> GeometryValues.write(s.anchor()), (s, node) -> pair(node, s::anchor))
        .unless(s -> s.anchor().equals(Vec2.of(0.5, 0.5)))
        .flag("flippedX", SpriteComponent::isFlippedX, SpriteComponent::setFlippedX)
        .flag("flippedY", SpriteComponent::isFlippedY, SpriteComponent::setFlippedY)
        .flag("pixelArt", SpriteComponent::isPixelArt, SpriteComponent::setPixelArt)
        .value("tint", s -> color(s.tint()), (s, node) -> s.tint(color(node)))
        .extend(drawable(SpriteComponent.class));
  }

  static <T extends Drawable<?>> Schema<T> drawable(Class<T> type) {
    return new Schema<>(type)
        .value("layer", d -> d.layer(), (d, node) -> d.layer(node.integer()))
        .number("opacity", d -> d.opacity(), (d, opacity) -> d.opacity(opacity))
        .flag("screenSpace", d -> d.isScreenSpace(), (d, on) -> d.setScreenSpace(on))
        .number("rotation", d -> d.rotation(), (d, radians) -> d.rotation(radians))
        .unless(d -> d.rotation() == 0)
        .value(
            "parallax",
            d -> GeometryValues.write(d.parallax()),
            (d, node) -> pair(node, d::parallax))
        .unless(d -> d.parallax().equals(Vec2.of(1, 1)))
        .value(
            "parallaxOrigin",
            d -> orLeftOut(d.parallaxOrigin(), GeometryValues::write),
            (d, node) -> pair(node, d::parallaxOrigin))
        .flag("sortedByY", d -> d.isSortedByY(), (d, on) -> d.setSortedByY(on))
        .unless(d -> !d.isSortedByY())
        .number("sortOffset", d -> d.sortOffset(), (d, pixels) -> d.sortOffset(pixels))
        .unless(d -> d.sortOffset() == 0)
        .extend(BuiltInSchemas.attachment(type));
  }

  static String color(int argb) {
    if (Colors.alpha(argb) == 0) {
      return "none";
    }
    return Colors.alpha(argb) == 255 ? "#%06X".formatted(argb & 0xFFFFFF) : "#%08X".formatted(argb);
  }

  static int color(Node node) {
    Integer argb = ScalarCodecs.hexColor(node);
    if (argb != null) {
      return Colors.alpha(argb) == 0 ? Colors.NONE : argb;
    }
    if (node.isNull() || (node.isText() && node.text().strip().equalsIgnoreCase("none"))) {
      return Colors.NONE;
    }
    if (node.value() instanceof BigDecimal) {
      return (int) node.whole(0, 255);
    }
    throw node.mustBe("\"#RRGGBB\", \"#AARRGGBB\", \"none\" or a grey from 0 to 255");
  }

  private static <T> Object orLeftOut(@Nullable T value, Function<T, Object> writer) {
    return value == null ? References.LEFT_OUT : writer.apply(value);
  }

  private static void pair(Node node, BiConsumer<Double, Double> setter) {
    Vec2 pair = GeometryValues.vector(node);
    setter.accept(pair.exactX(), pair.exactY());
  }

  private static int[] integers(Node node, String... names) {
    return node.tuple(names).stream().mapToInt(Node::integer).toArray();
  }

  private static Object playing(SpriteComponent sprite, boolean looping) {
    return orLeftOut(RENDER.isLooping(sprite) == looping ? sprite.playing() : null, name -> name);
  }

  private static Object animations(SpriteComponent sprite) {
    Map<String, Object> written = new LinkedHashMap<>();
    RENDER
        .animations(sprite)
        .forEach(
            (name, clip) ->
                written.put(
                    name, ImmutableMap.of("fps", clip.framesPerSecond(), "frames", clip.frames())));
    return written;
  }

  private static void animate(SpriteComponent sprite, Node animations) {
    for (Node animation : animations.entries().values()) {
      KnownKeys clip = new KnownKeys(animation, "An animation", List.of("fps", "frames"));
      sprite.animation(
          animation.key(),
          clip.require("fps").number(),
          clip.require("frames").items().stream().mapToInt(Node::integer).toArray());
    }
  }
}
