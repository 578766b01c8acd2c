package ricochet.data.internal.scene;

import com.google.common.reflect.TypeToken;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Modifier;
import java.lang.reflect.RecordComponent;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import ricochet.actor.Actor;
import ricochet.data.internal.text.KnownKeys;
import ricochet.data.internal.text.Node;
import ricochet.ecs.Component;
import ricochet.ecs.Entity;
import ricochet.internal.util.Names;

/** Makes schemas for a game's own classes from their fields. Declared types choose the codecs. */
final class ReflectedSchemas {
  private final TypeCatalog catalog;
  private final Map<Class<?>, Schema<?>> schemas = new HashMap<>();
  private final Map<TypeToken<?>, Codec> codecs = new HashMap<>();

  ReflectedSchemas(TypeCatalog catalog) {
    this.catalog = catalog;
  }

  Schema<?> of(Class<?> type) {
    return schemas.computeIfAbsent(type, this::build);
  }

  private <T> Schema<T> build(Class<T> type) {
    ArrayDeque<Class<?>> own = new ArrayDeque<>();
    Class<?> base = type;
    for (; !BuiltInSchemas.isEngines(base); base = base.getSuperclass()) {
      own.push(base);
    }
    Schema<T> schema = new Schema<>(type).extend(BuiltInSchemas.schema(base));
    for (Class<?> declaring : own) {
      for (Field field : declaring.getDeclaredFields()) {
        if ((field.getModifiers() & (Modifier.STATIC | Modifier.TRANSIENT)) == 0
            && !field.isSynthetic()) {
          add(schema, field);
        }
      }
    }
    return schema;
  }

  private <T> void add(Schema<T> schema, Field field) {
    boolean hides = schema.has(field.getName());
    TypeToken<?> declared = TypeToken.of(schema.type).resolveType(field.getGenericType());
    // Lazily, so that a field which no scene can hold does not stop a load that never names it.
    Supplier<Codec> codec =
        () -> {
          if (hides || !field.trySetAccessible()) {
            throw new UnsavableException(
                hides
                    ? "a superclass has that name too. Rename one of the two."
                    : "its module is closed. Open the package, or mark the field transient.");
          }
          return codec(declared);
        };
    schema.linked(
        field.getName(),
        (source, links) -> codec.get().write(get(field, source), links),
        (target, node, links) -> set(field, target, codec.get().read(node, links)));
  }

  private Codec codec(TypeToken<?> type) {
    Codec codec = codecs.get(type);
    if (codec == null) {
      codec = choose(type);
      codecs.put(type, codec);
    }
    return codec;
  }

  private Codec choose(TypeToken<?> type) {
    Class<?> raw = type.getRawType();
    Codec scalar = ScalarCodecs.codec(raw);
    TypeToken<?> item = type.getComponentType();
    if (scalar != null) {
      return scalar;
    } else if (item != null) {
      return ContainerCodecs.array(item.getRawType(), codec(item));
    } else if (raw == Entity.class
        || type.isSubtypeOf(Actor.class)
        || type.isSubtypeOf(Component.class)) {
      return new Codec(
          (target, links) -> links.reference(target),
          (node, links) -> links.resolve(node, raw),
          true);
    } else if (type.isSubtypeOf(Collection.class)) {
      TypeToken<?> element = type.resolveType(Collection.class.getTypeParameters()[0]);
      return ContainerCodecs.collection(raw, element.getRawType(), codec(element));
    } else if (type.isSubtypeOf(Map.class)) {
      TypeToken<?> key = type.resolveType(Map.class.getTypeParameters()[0]);
      TypeToken<?> value = type.resolveType(Map.class.getTypeParameters()[1]);
      return ContainerCodecs.map(raw, key.getRawType(), codec(key), codec(value));
    }
    return raw.isRecord() ? record(type) : plain(raw);
  }

  private Codec plain(Class<?> type) {
    String name = catalog.nameOf(type);
    if (name == null) {
      boolean addable = !type.isInterface() && !type.getName().matches("(java|processing)\\..*");
      throw new UnsavableException(
          "it holds values of type %s. Mark the field transient%s."
              .formatted(
                  Names.of(type),
                  addable ? ", or, if that is plain data, add it to the SceneTypes" : ""),
          type);
    }
    return new Codec(
        (value, links) -> {
          if (value.getClass() != type) {
            throw new UnsavableException(
                "it is declared as %s but holds a %s. Declare it as that, or mark it transient."
                    .formatted(Names.of(type), Names.of(value.getClass())));
          }
          return links.nested(() -> of(type).write(value, links));
        },
        (node, links) -> {
          Object value = catalog.make(name);
          of(type).read(value, node, links);
          return value;
        },
        true);
  }

  /** A record is read into an array of its components, all of which the file must give. */
  private Codec record(TypeToken<?> type) {
    Class<?> raw = type.getRawType();
    RecordComponent[] parts = raw.getRecordComponents();
    List<String> names = Arrays.stream(parts).map(RecordComponent::getName).toList();
    return new Codec(
        (value, links) -> links.nested(() -> of(raw).write(value, links)),
        (node, links) -> {
          KnownKeys given = new KnownKeys(node, Names.of(raw), names);
          @Nullable Object[] values = new Object[parts.length];
          for (int i = 0; i < parts.length; i++) {
            Codec part = codec(type.resolveType(parts[i].getGenericType()));
            values[i] = part.read(given.require(names.get(i)), links);
          }
          return construct(raw, values, node);
        },
        true);
  }

  private static Object construct(Class<?> record, @Nullable Object[] values, Node node) {
    try {
      Constructor<?> canonical =
          record.getDeclaredConstructor(
              Arrays.stream(record.getRecordComponents())
                  .map(RecordComponent::getType)
                  .toArray(Class<?>[]::new));
      canonical.setAccessible(true);
      return canonical.newInstance(values);
    } catch (InvocationTargetException e) {
      throw node.fault(Names.of(record) + " refuses these values: " + e.getCause());
    } catch (ReflectiveOperationException e) {
      throw new LinkageError("Cannot construct " + record, e);
    }
  }

  private static @Nullable Object get(Field field, Object source) {
    try {
      return field.get(source);
    } catch (IllegalAccessException e) {
      throw new LinkageError("Cannot read " + field, e);
    }
  }

  private static void set(Field field, Object target, @Nullable Object value) {
    try {
      field.set(target, value);
    } catch (IllegalAccessException e) {
      throw new LinkageError("Cannot set " + field, e);
    }
  }
}
