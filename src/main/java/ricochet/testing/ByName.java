package ricochet.testing;

import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.InvocationTargetException;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import processing.core.PApplet;
import ricochet.event.internal.Guard;
import ricochet.internal.util.Names;

/** Reaches the classes of a sketch that a test was not compiled against. */
final class ByName {
  /** The launcher's {@code test} command sets this to the sketch's class. */
  private static final String SKETCH_PROPERTY = "ricochet.sketch";

  private ByName() {}

  static PApplet newSketch() {
    String name = System.getProperty(SKETCH_PROPERTY);
    if (name == null) {
      throw new IllegalStateException(
          "Only the launcher's test command knows which sketch to start. Run this test with it, or"
              + " name the sketch: TestGame.start(new Pong()).");
    }
    try {
      Constructor<? extends PApplet> constructor =
          Class.forName(name).asSubclass(PApplet.class).getDeclaredConstructor();
      constructor.setAccessible(true);
      return constructor.newInstance();
    } catch (ReflectiveOperationException e) {
      if (e instanceof InvocationTargetException && e.getCause() != null) {
        Guard.raise(e.getCause());
      }
      throw new IllegalStateException("Cannot start the sketch " + name + ".", e);
    }
  }

  /** Says whether an object's class, one above it, or an interface of theirs has a name. */
  static boolean isA(Object object, String simpleName) {
    return lineage(object)
        .flatMap(type -> Stream.concat(Stream.of(type), Arrays.stream(type.getInterfaces())))
        .anyMatch(type -> type.getSimpleName().equals(simpleName));
  }

  static @Nullable Object read(Object object, String name) {
    try {
      return field(object, name).get(object);
    } catch (IllegalAccessException e) {
      throw new IllegalStateException(e);
    }
  }

  static void write(Object object, String name, @Nullable Object value) {
    Field field = field(object, name);
    try {
      field.set(object, value);
    } catch (IllegalAccessException | IllegalArgumentException e) {
      throw new IllegalArgumentException(
          "Cannot set %s's field \"%s\" to %s. Give a value of type %s; a constant cannot be set."
              .formatted(Names.of(object.getClass()), name, value, field.getType().getSimpleName()),
          e);
    }
  }

  private static Field field(Object object, String name) {
    List<Field> fields =
        lineage(object)
            .filter(
                type ->
                    !type.getName()
                        .matches("ricochet\\.[a-z]+\\.(Actor|Owner|Component)|java\\..*"))
            .flatMap(type -> Arrays.stream(type.getDeclaredFields()))
            .filter(field -> !field.isSynthetic())
            .toList();
    for (Field field : fields) {
      if (field.getName().equals(name)) {
        field.setAccessible(true);
        return field;
      }
    }
    throw new AssertionError(
        "%s has no field \"%s\".%s"
            .formatted(
                Names.of(object.getClass()),
                name,
                Names.suggest(name, fields.stream().map(Field::getName).toList())));
  }

  private static Stream<Class<?>> lineage(Object object) {
    return Stream.iterate(object.getClass(), type -> type != Object.class, Class::getSuperclass);
  }
}
