package ricochet.data.internal.scene;

import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import ricochet.data.internal.text.Node;
import ricochet.effects.ParticleStream;
import ricochet.effects.Particles;
import ricochet.effects.internal.EffectsAccess;
import ricochet.geometry.Vec2;
import ricochet.render.internal.particles.Recipe;

/** How scenes write particle recipes and streams. Particles in flight are not saved. */
final class ParticleSchemas {
  /** A call of {@link Particles} that takes two numbers. */
  private interface PairSetting {
    Particles apply(Particles particles, double first, double second);
  }

  /** A recipe that is being read or written. */
  private static final class Holder {
    Particles particles;

    Holder(Particles particles) {
      this.particles = particles;
    }
  }

  private final Schema<Holder> schema = new Schema<>(Holder.class, "Particles");

  private ParticleSchemas() {
    range("life", r -> r.life, Particles::withLife);
    range("speed", r -> r.speed, Particles::withSpeed);
    range("size", r -> r.size, Particles::withSize);
    pair(
        "direction",
        "angle",
        "spread",
        r -> Vec2.of(r.direction, r.spread),
        Particles::withDirection);
    pair("drift", "x", "y", r -> r.drift, Particles::withDrift);
    pair("area", "width", "height", r -> r.area, Particles::withArea);
    add("gravity", r -> r.gravity, (p, node) -> p.withGravity(node.number()));
    add("drag", r -> r.drag, (p, node) -> p.withDrag(node.number()));
    add("spin", r -> r.spin, (p, node) -> p.withSpin(node.number()));
    add("endScale", r -> r.endScale, (p, node) -> p.withEndScale(node.number()));
    add("fadeOut", r -> r.fadeOut, (p, node) -> p.withFadeOut(node.number()));
    add(
        "colors",
        r -> r.colors.stream().map(DrawableSchemas::color).toList(),
        (p, node) ->
            p.withColors(node.items().stream().mapToInt(DrawableSchemas::color).toArray()));
    add(
        "endColor",
        r -> r.endColor == null ? null : DrawableSchemas.color(r.endColor),
        (p, node) -> p.withEndColor(DrawableSchemas.color(node)));
    add("streak", r -> r.streak, (p, node) -> p.withStreak(node.number()));
    add(
        "shape",
        r -> r.shape == null ? null : GeometryValues.write(r.shape),
        (p, node) -> p.withShape(GeometryValues.shape(node)));
    add("image", r -> r.image, (p, node) -> p.withImage(node.text()));
    add("layer", r -> r.layer, (p, node) -> p.withLayer(node.integer()));
    add("screenSpace", r -> r.screenSpace, (p, node) -> p.withScreenSpace(node.flag()));
  }

  /** Returns the codec of a recipe, which leaves out the defaults. */
  static Codec recipe() {
    Schema<Holder> schema = new ParticleSchemas().schema;
    return new Codec(
        (value, links) -> {
          Map<String, @Nullable Object> written =
              schema.write(new Holder((Particles) value), links);
          written.entrySet().removeAll(schema.write(new Holder(new Particles()), links).entrySet());
          return written;
        },
        (node, links) -> {
          Holder holder = new Holder(new Particles());
          schema.read(holder, node, links);
          return holder.particles;
        },
        true);
  }

  static Schema<ParticleStream> stream() {
    Codec recipe = recipe();
    return new Schema<>(ParticleStream.class)
        .linked(
            "particles",
            (s, links) -> recipe.write(s.particles(), links),
            (s, node, links) -> s.particles((Particles) recipe.reader().apply(node, links)))
        .number("rate", s -> s.rate(), (s, rate) -> s.rate(rate))
        .extend(BuiltInSchemas.attachment(ParticleStream.class));
  }

  private void add(
      String key,
      Function<Recipe, @Nullable Object> getter,
      BiFunction<Particles, Node, Particles> setter) {
    schema.value(
        key,
        holder -> getter.apply(EffectsAccess.GET.recipe(holder.particles)),
        (holder, node) -> holder.particles = setter.apply(holder.particles, node));
  }

  private void range(String key, Function<Recipe, Recipe.Range> getter, PairSetting setter) {
    pair(key, "least", "most", getter.andThen(r -> Vec2.of(r.least(), r.most())), setter);
  }

  private void pair(
      String key, String first, String second, Function<Recipe, Vec2> getter, PairSetting setter) {
    add(
        key,
        r -> GeometryValues.write(getter.apply(r)),
        (p, node) -> {
          double[] both = GeometryValues.numbers(node, first, second);
          return setter.apply(p, both[0], both[1]);
        });
  }
}
