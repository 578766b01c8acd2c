package ricochet.architecture;

import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

/** What would let two runs, two JVMs or two games in one JVM disagree. */
class RepeatabilityTest {
  /** These may differ in their last bit from one JVM or processor to the next. */
  private static final Pattern INEXACT =
      Pattern.compile("a?(sin|cos|tan)h?|atan2|pow|exp|expm1|log|log10|log1p|cbrt|hypot|random");

  @Test
  void noStaticFieldIsMutable() throws IllegalAccessException {
    List<String> mutable = new ArrayList<>();
    for (JavaClass type : Library.CLASSES) {
      for (Field field : type.reflect().getDeclaredFields()) {
        if (Modifier.isStatic(field.getModifiers()) && !field.isSynthetic()) {
          field.setAccessible(true);
          if (!Modifier.isFinal(field.getModifiers()) || isMutable(field.get(null), field)) {
            mutable.add(field.toString());
          }
        }
      }
    }
    assertThat(mutable).isEmpty();
  }

  @Test
  void onlyPicturesAndSoundUseMathThatVariesByMachine() {
    assertThat(
            Library.CLASSES.stream()
                .filter(type -> !Set.of("render", "audio").contains(Library.layerOf(type)))
                .flatMap(type -> type.getCodeUnitAccessesFromSelf().stream())
                .filter(call -> call.getTargetOwner().isEquivalentTo(Math.class))
                .filter(call -> INEXACT.matcher(call.getName()).matches())
                .map(call -> call.getDescription()))
        .isEmpty();
  }

  /** A private array passes as a table of constants; so does a class with only final fields. */
  private static boolean isMutable(Object value, Field holder) {
    Class<?> type = value.getClass();
    if (type.isArray()) {
      return Array.getLength(value) > 0 && !Modifier.isPrivate(holder.getModifiers());
    }
    if (value instanceof Collection || value instanceof Map) {
      return !type.getName().matches(".*(Immutable|Unmodifiable|Empty).*");
    }
    if (type.getName().startsWith("ricochet.")) {
      return Arrays.stream(type.getDeclaredFields())
          .anyMatch(field -> (field.getModifiers() & (Modifier.FINAL | Modifier.STATIC)) == 0);
    }
    return value instanceof Random
        || value instanceof ThreadLocal
        || value instanceof Appendable
        || type.getPackageName().equals("java.util.concurrent.atomic");
  }
}
