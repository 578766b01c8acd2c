package ricochet.internal.util;

import com.google.common.reflect.TypeToken;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The methods that the engine calls on one base class. It tells which of them a subclass overrides,
 * and refuses a subclass whose method looks like a hook but can never be called.
 *
 * <p>A method is the author's own, and left alone, if it is private or static, returns a value,
 * takes arguments that no hook takes, implements an interface, or overloads a hook that the class
 * does override.
 */
public final class Hooks {
  /**
   * A method name that belongs elsewhere.
   *
   * @param advice what to write instead, as a sentence
   * @param excusedBy a hook whose override may well call the method, or null
   * @param fewestArguments with fewer than these, a method of this name is the author's own
   */
  public record Mistake(
      String name, String advice, @Nullable String excusedBy, int fewestArguments) {
    /** Describes a name that is out of place with or without arguments. */
    public Mistake(String name, String advice, @Nullable String excusedBy) {
      this(name, advice, excusedBy, 0);
    }
  }

  private final Class<?> base;
  private final List<Method> hooks = new ArrayList<>();
  private final List<Mistake> mistakes;
  private final ClassValue<Integer> overridden =
      new ClassValue<>() {
        @Override
        protected Integer computeValue(Class<?> type) {
          return inspect(type);
        }
      };

  /** Describes {@code base}, whose overridable methods called {@code names} are its hooks. */
  public Hooks(Class<?> base, List<String> names, List<Mistake> mistakes) {
    this.base = base;
    this.mistakes = List.copyOf(mistakes);
    for (String name : names) {
      hooks.add(
          Arrays.stream(base.getMethods())
              .filter(m -> m.getName().equals(name) && !Modifier.isFinal(m.getModifiers()))
              .findFirst()
              .orElseThrow(() -> new IllegalArgumentException(base + " has no hook " + name)));
    }
  }

  /**
   * Checks a subclass, once, and returns the hooks it overrides: bit i stands for name i.
   *
   * @throws IllegalArgumentException if one of its methods can never be called
   */
  public int check(Class<?> type) {
    return overridden.get(type);
  }

  private int inspect(Class<?> type) {
    List<Method> methods = new ArrayList<>();
    for (Class<?> c = type; c != null && c != base; c = c.getSuperclass()) {
      methods.addAll(Arrays.asList(c.getDeclaredMethods()));
    }
    methods.removeIf(method -> !mayBeHook(method));
    methods.sort(Comparator.comparing(Method::toString));
    Set<String> present = new HashSet<>();
    int bits = 0;
    for (int i = 0; i < hooks.size(); i++) {
      Method hook = hooks.get(i);
      if (methods.removeIf(method -> overrides(method, hook))) {
        present.add(hook.getName());
        bits |= 1 << i;
      }
    }
    methods.stream()
        .filter(method -> implementsInterface(type, method))
        .forEach(method -> present.add(method.getName()));
    for (Method method : methods) {
      if (isDeclaredByEngine(method, methods) || implementsInterface(type, method)) {
        continue;
      }
      String advice = adviceFor(method, present);
      if (advice != null) {
        throw new IllegalArgumentException(
            "%s.%s is never called. %s If it is a helper of your own, rename it or make it private."
                .formatted(Names.of(type), signature(method, false), advice));
      }
    }
    return bits;
  }

  private @Nullable String adviceFor(Method method, Set<String> present) {
    for (Method hook : hooks) {
      if (hook.getName().equalsIgnoreCase(method.getName())
          && !present.contains(hook.getName())
          && takesHookArguments(method, Arrays.asList(hook.getParameterTypes()))) {
        return "Write it as: public void " + signature(hook, true) + ".";
      }
    }
    for (Mistake mistake : mistakes) {
      if (mistake.name().equals(method.getName())
          && method.getParameterCount() >= mistake.fewestArguments()
          && !present.contains(mistake.excusedBy())
          && takesHookArguments(method, List.of())) {
        return mistake.advice();
      }
    }
    return null;
  }

  /** A subclass of ours may add a hook of its own, as an abstract method. */
  private static boolean isDeclaredByEngine(Method method, List<Method> methods) {
    return methods.stream()
        .anyMatch(
            other ->
                Modifier.isAbstract(other.getModifiers())
                    && other.getDeclaringClass().getName().startsWith("ricochet.")
                    && other.getName().equals(method.getName()));
  }

  private static boolean implementsInterface(Class<?> type, Method method) {
    return TypeToken.of(type).getTypes().interfaces().rawTypes().stream()
        .flatMap(declaring -> Arrays.stream(declaring.getMethods()))
        .anyMatch(declared -> overrides(method, declared));
  }

  private static boolean mayBeHook(Method method) {
    return method.getReturnType() == void.class
        && !method.isSynthetic()
        && (method.getModifiers() & (Modifier.PRIVATE | Modifier.STATIC)) == 0;
  }

  private static boolean overrides(Method method, Method hook) {
    return method.getName().equals(hook.getName())
        && Arrays.equals(method.getParameterTypes(), hook.getParameterTypes());
  }

  /** True for no arguments, one time step, or types of ours and Processing's beside any dt. */
  private static boolean takesHookArguments(Method method, List<Class<?>> expected) {
    List<Class<?>> taken = Arrays.asList(method.getParameterTypes());
    if (taken.size() == 1 && isTimeStep(taken.get(0), expected.contains(float.class))) {
      return expected.isEmpty() || expected.contains(float.class);
    }
    return taken.stream()
        .allMatch(type -> isEngineType(type) || (type == float.class && expected.contains(type)));
  }

  private static boolean isTimeStep(Class<?> type, boolean anyNumber) {
    boolean number = type == int.class || type == long.class || Number.class.isAssignableFrom(type);
    return type == float.class || type == double.class || (anyNumber && number);
  }

  private static boolean isEngineType(Class<?> type) {
    for (Class<?> c = type; c != null; c = c.getSuperclass()) {
      if (c.getName().startsWith("ricochet.") || c.getName().startsWith("processing.")) {
        return true;
      }
    }
    return type == Object.class;
  }

  private static String signature(Method method, boolean named) {
    List<String> arguments = new ArrayList<>();
    for (Class<?> type : method.getParameterTypes()) {
      String simple = type.getSimpleName();
      arguments.add(named ? simple + " " + argumentName(simple) : simple);
    }
    return method.getName() + "(" + String.join(", ", arguments) + ")";
  }

  private static String argumentName(String type) {
    return switch (type) {
      case "float" -> "dt";
      case "PGraphics" -> "g";
      default -> type.replaceAll(".*([A-Z])", "$1").toLowerCase(Locale.ROOT);
    };
  }
}
