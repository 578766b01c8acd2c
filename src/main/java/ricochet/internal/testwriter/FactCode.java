package ricochet.internal.testwriter;

import static java.util.stream.Collectors.joining;

import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import processing.core.PVector;
import ricochet.collision.ColliderComponent;
import ricochet.collision.Tile;
import ricochet.collision.TileLayer;
import ricochet.ecs.Entity;
import ricochet.geometry.Shape;
import ricochet.geometry.Vec2;
import ricochet.internal.testwriter.Fact.Kind;
import ricochet.spatial.Transform;

/** Writes the statements that set and assert facts, in one test method. */
final class FactCode {
  /**
   * What a test calls one side.
   *
   * @param isActor whether the variable holds the actor; otherwise it holds the entity
   * @param collider which of the entity's colliders met the other side
   */
  record Variable(String name, boolean isActor, int collider) {
    String entity() {
      return isActor ? name + ".entity()" : name;
    }
  }

  private static final String MARGIN = String.valueOf(Values.TOLERANCE);

  private final Source source;
  private final SketchScope scope;
  private final List<Variable> sides;
  private final Optional<Tile> tile;

  FactCode(Source source, List<Variable> sides, Optional<Tile> tile) {
    this.source = source;
    this.scope = source.scope;
    this.sides = sides;
    this.tile = tile;
  }

  /** Returns the sketch that the test has started. */
  String sketch() {
    return scope.tabs() ? scope.sketch().getSimpleName() + ".this" : "sketch";
  }

  /** Says whether the test can name all that it needs to assert this. */
  boolean canAssert(Fact fact, Object value) {
    boolean namesOwner =
        Set.of(Kind.COMPONENTS, Kind.COMPONENT_FIELD, Kind.POSTED).contains(fact.kind());
    return !(namesOwner && scope.visible(fact.owner()).isEmpty())
        && !(value instanceof Values.Constant each && scope.visible(each.type()).isEmpty());
  }

  void set(Fact fact, Object value) {
    switch (fact.kind()) {
      case TRAIT -> setTrait(fact, value);
      case COMPONENTS ->
          source.line(sides.get(fact.side()).entity() + ".add(new " + type(fact.owner()) + "());");
      case SCORE -> source.line(player(fact) + ".setScore(" + value + ");");
      case LIVES -> source.line(player(fact) + ".setLives(" + value + ");");
      case PHASE -> source.line("test.state().setPhase(" + value(value) + ");");
      default -> {
        Field field = field(fact);
        source.line(
            isOpen(fact) && !Modifier.isFinal(field.getModifiers())
                ? holder(fact) + "." + fact.name() + " = " + value(value) + ";"
                : "test.write(%s, %s, %s);"
                    .formatted(holder(fact), Literals.text(fact.name()), value(value)));
      }
    }
  }

  /** Asserts a fact that is no event. */
  void check(Fact fact, Object value) {
    String actual = actual(fact);
    if (value instanceof Boolean yes) {
      source.check(yes ? "assertTrue" : "assertFalse", cast(fact, Boolean.class, actual));
    } else if (value instanceof Vec2 vector) {
      String start = fact.kind() == Kind.TRAIT ? actual : cast(fact, Vec2.class, actual) + ".";
      boolean named = !start.endsWith(".");
      near(vector.x(), start + (named ? "X()" : "x()"));
      near(vector.y(), start + (named ? "Y()" : "y()"));
    } else if (value instanceof PVector vector) {
      near(vector.x, cast(fact, PVector.class, actual) + ".x");
      near(vector.y, cast(fact, PVector.class, actual) + ".y");
    } else if (Values.isFraction(value)) {
      source.check(
          "assertEquals",
          value instanceof Float number ? Literals.number(number) : value(value),
          isField(fact) && !(isOpen(fact) && field(fact).getType().isPrimitive())
              ? "test.readNumber(%s, %s)".formatted(holder(fact), Literals.text(fact.name()))
              : actual,
          MARGIN);
    } else if (value instanceof Values.Size size) {
      source.check(
          "assertEquals", "" + size.count(), cast(fact, Collection.class, actual) + ".size()");
    } else if (value instanceof Shape shape) {
      near(shape.width(), cast(fact, Shape.class, actual) + ".width()");
      near(shape.height(), cast(fact, Shape.class, actual) + ".height()");
    } else if (value == Values.Link.NONE || value == Values.Link.OTHER) {
      source.check(value == Values.Link.NONE ? "assertNull" : "assertNotNull", actual);
    } else {
      source.check(
          value instanceof Values.Link ? "assertSame" : "assertEquals", value(value), actual);
    }
  }

  void near(float expected, String actual) {
    source.check("assertEquals", Literals.number(expected), actual, MARGIN);
  }

  /** Returns an expression that makes a value. */
  String value(Object value) {
    if (value instanceof String text) {
      return Literals.text(text);
    } else if (value instanceof Vec2 vector) {
      return source.name(Vec2.class) + ".of(" + Literals.pair(vector) + ")";
    } else if (value instanceof PVector v) {
      return "new %s(%s, %s, %s)"
          .formatted(source.name(PVector.class), value(v.x), value(v.y), value(v.z));
    } else if (value instanceof Shape shape) {
      return source.name(Shape.class) + "." + Literals.arguments(shape);
    } else if (value instanceof Values.Constant constant) {
      return type(constant.type()) + "." + constant.name();
    } else if (value instanceof Values.Link link) {
      return !link.isSide()
          ? "null"
          : link.isActor() ? sides.get(link.side()).name() : sides.get(link.side()).entity();
    } else if (value instanceof List<?> tags) {
      return tags.stream()
          .map(this::value)
          .collect(joining(", ", source.name(Set.class) + ".of(", ")"));
    }
    return Literals.primitive(value);
  }

  String collider(int side) {
    Variable variable = sides.get(side);
    String type = source.name(ColliderComponent.class) + ".class";
    return variable.entity()
        + (variable.collider() <= 0
            ? ".require(" + type + ")"
            : ".all(" + type + ").get(" + variable.collider() + ")");
  }

  String type(String binaryName) {
    return source.name(scope.find(binaryName).orElseThrow());
  }

  private void setTrait(Fact fact, Object value) {
    String holder = holder(fact);
    if (value instanceof Rehearsal.TagChange tags) {
      tags.from().stream()
          .filter(tag -> !tags.to().contains(tag))
          .forEach(tag -> source.line(holder + ".removeTag(" + value(tag) + ");"));
      tags.to().stream()
          .filter(tag -> !tags.from().contains(tag))
          .forEach(tag -> source.line(holder + ".addTag(" + value(tag) + ");"));
      return;
    }
    String arguments =
        value instanceof Vec2 vector
            ? Literals.pair(vector)
            : value instanceof Float number ? Literals.number(number) : value(value);
    source.line(holder + "." + fact.trait().setter + "(" + arguments + ");");
  }

  private String actual(Fact fact) {
    return switch (fact.kind()) {
      case ALIVE -> sides.get(fact.side()).name() + ".isAlive()";
      case TRAIT -> holder(fact) + "." + fact.trait().getter;
      case COMPONENTS ->
          sides.get(fact.side()).entity() + ".all(" + type(fact.owner()) + ".class).size()";
      case SCORE -> player(fact) + ".score()";
      case LIVES -> player(fact) + ".lives()";
      case PHASE -> "test.state().phase()";
      case LEVEL -> "test.level().name()";
      case ENTITIES -> "test.world().entityCount()";
      case VETOED -> "event.isVetoed()";
      case TILE ->
          "((%s) %s).id(%s, %s)"
              .formatted(
                  source.name(TileLayer.class),
                  collider(fact.side()),
                  tile.orElseThrow().column(),
                  tile.orElseThrow().row());
      default ->
          isOpen(fact)
              ? holder(fact) + "." + fact.name()
              : "test.read(%s, %s)".formatted(holder(fact), Literals.text(fact.name()));
    };
  }

  /** Returns the object that has a trait or a field. */
  private String holder(Fact fact) {
    if (fact.kind() == Kind.SKETCH_FIELD) {
      return sketch();
    } else if (fact.kind() == Kind.MODE_FIELD) {
      return "test.level().mode(" + (isOpen(fact) ? type(fact.owner()) + ".class" : "") + ")";
    }
    Variable side = sides.get(fact.side());
    if (fact.kind() != Kind.TRAIT) {
      return fact.kind() == Kind.ACTOR_FIELD
          ? side.name()
          : side.entity() + ".require(" + type(fact.owner()) + ".class)";
    }
    Class<?> part = fact.trait().part;
    if (part == Transform.class && side.isActor()) {
      return side.name() + (fact.trait() == Trait.POSITION ? "" : ".transform()");
    } else if (part == ColliderComponent.class) {
      return collider(fact.side());
    }
    return side.entity()
        + (part == Entity.class ? "" : ".require(" + source.name(part) + ".class)");
  }

  /** Gives an expression a type, unless it has it. */
  private String cast(Fact fact, Class<?> type, String actual) {
    if (!isField(fact)
        || (isOpen(fact)
            && (field(fact).getType().isPrimitive()
                || type.isAssignableFrom(field(fact).getType())))) {
      return actual;
    }
    return type == Boolean.class
        ? "(Boolean) " + actual
        : "((" + source.name(type) + (type == Collection.class ? "<?>" : "") + ") " + actual + ")";
  }

  private static boolean isField(Fact fact) {
    return fact.kind().name().endsWith("_FIELD");
  }

  /**
   * Says whether the test can use a field by its name, with a type that no assertion stumbles on.
   */
  private boolean isOpen(Fact fact) {
    Field field = field(fact);
    return scope.visible(fact.owner()).isPresent()
        && scope.sees(field)
        && scope.sees(field.getDeclaringClass())
        && field.getGenericType().getTypeName().startsWith(field.getType().getTypeName());
  }

  private Field field(Fact fact) {
    return OwnFields.named(scope.find(fact.owner()).orElseThrow(), fact.name());
  }

  private static String player(Fact fact) {
    return "test.state()" + (fact.name().equals("0") ? "" : ".player(" + fact.name() + ")");
  }
}
