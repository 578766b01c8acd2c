package ricochet.data.internal.scene;

import java.lang.reflect.Array;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.LinkedList;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import ricochet.data.internal.text.Node;
import ricochet.internal.util.Names;

/** The codecs of arrays, collections and maps. What they read keeps the file's order. */
final class ContainerCodecs {
  /** A field gets the first of these that fits its declared type. */
  @SuppressWarnings("JdkObsolete") // A game may declare a field as a LinkedList.
  private static final List<Supplier<Object>> MAKERS =
      List.of(
          ArrayList::new,
          LinkedHashSet::new,
          ArrayDeque::new,
          TreeSet::new,
          LinkedList::new,
          LinkedHashMap::new,
          TreeMap::new);

  private ContainerCodecs() {}

  static Codec array(Class<?> itemType, Codec item) {
    return new Codec(
        (array, links) -> {
          List<@Nullable Object> written = new ArrayList<>();
          for (int i = 0; i < Array.getLength(array); i++) {
            written.add(item.writePart(Array.get(array, i), links));
          }
          return written;
        },
        (node, links) -> {
          List<Node> items = node.items();
          Object array = Array.newInstance(itemType, items.size());
          for (int i = 0; i < items.size(); i++) {
            Array.set(array, i, item.read(items.get(i), links));
          }
          return array;
        },
        true);
  }

  @SuppressWarnings("unchecked") // The item's codec makes values of the declared type.
  static Codec collection(Class<?> type, Class<?> itemType, Codec item) {
    Supplier<Object> maker = maker(type, itemType);
    return new Codec(
        (items, links) -> {
          checkOrder(items instanceof SortedSet<?> set ? set.comparator() : null);
          List<@Nullable Object> written = new ArrayList<>();
          ((Collection<?>) items).forEach(value -> written.add(item.writePart(value, links)));
          return written;
        },
        (node, links) -> {
          Collection<@Nullable Object> items = (Collection<@Nullable Object>) maker.get();
          boolean takesNull = items instanceof List || items instanceof HashSet;
          Codec each = takesNull ? item : item.notNull();
          node.items().forEach(value -> items.add(each.read(value, links)));
          return items;
        },
        true);
  }

  /** Keys that are text, whole numbers or enums make an object; others a list of pairs. */
  @SuppressWarnings("unchecked") // The codecs make values of the declared types.
  static Codec map(Class<?> type, Class<?> keyType, Codec key, Codec value) {
    Supplier<Object> maker = maker(type, keyType);
    boolean named =
        keyType.isEnum()
            || List.of(String.class, Character.class, Integer.class, Long.class).contains(keyType);
    return new Codec(
        (map, links) -> {
          checkOrder(map instanceof SortedMap<?, ?> sorted ? sorted.comparator() : null);
          Map<String, @Nullable Object> object = new LinkedHashMap<>();
          List<Object> pairs = new ArrayList<>();
          for (Map.Entry<?, ?> entry : ((Map<?, ?>) map).entrySet()) {
            Object name = key.writePart(entry.getKey(), links);
            Object written = value.writePart(entry.getValue(), links);
            if (name == null) {
              throw new UnsavableException(
                  "it has null as a key. Remove that, or mark the field transient.");
            } else if (named) {
              object.put(name.toString(), written);
            } else {
              pairs.add(Arrays.asList(name, written));
            }
          }
          return named ? object : pairs;
        },
        (node, links) -> {
          Map<@Nullable Object, @Nullable Object> map =
              (Map<@Nullable Object, @Nullable Object>) maker.get();
          for (Node entry : named ? node.entries().values() : node.items()) {
            List<Node> pair = named ? List.of(entry.ownKey(), entry) : entry.tuple("key", "value");
            Object name = key.notNull().read(pair.get(0), links);
            if (map.containsKey(name)) {
              throw entry.fault("This key is repeated. Remove one of the two.");
            }
            map.put(name, value.read(pair.get(1), links));
          }
          return map;
        },
        true);
  }

  @SuppressWarnings({"unchecked", "rawtypes"}) // Their type argument is always an enum.
  private static Supplier<Object> maker(Class<?> type, Class keyType) {
    if (type == EnumSet.class || type == EnumMap.class) {
      return () -> type == EnumSet.class ? EnumSet.noneOf(keyType) : new EnumMap(keyType);
    }
    for (Supplier<Object> maker : MAKERS) {
      Object made = maker.get();
      boolean sorts = made instanceof SortedSet || made instanceof SortedMap;
      if (type.isInstance(made) && (!sorts || Comparable.class.isAssignableFrom(keyType))) {
        return maker;
      }
    }
    throw new UnsavableException(
        "its type is %s. Declare it as a List, Set, Deque or Map, or mark it transient."
            .formatted(Names.of(type)));
  }

  private static void checkOrder(@Nullable Comparator<?> comparator) {
    if (comparator != null) {
      throw new UnsavableException(
          "it is sorted by a comparator. Use a List, or mark it transient.");
    }
  }
}
