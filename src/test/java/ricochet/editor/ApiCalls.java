package ricochet.editor;

import java.lang.reflect.Constructor;
import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.List;

/** Writes .pde code that names types by their simple names and uses their every public member. */
final class ApiCalls {
  private final StringBuilder code = new StringBuilder();
  private int count;

  void add(Class<?> type) {
    function(List.of(name(type) + " self"), "");
    for (Field field : type.getDeclaredFields()) {
      if (Modifier.isPublic(field.getModifiers())) {
        function(List.of(name(type) + " self"), "Object value = self." + field.getName() + ";");
      }
    }
    for (Method method : type.getDeclaredMethods()) {
      boolean isStatic = Modifier.isStatic(method.getModifiers());
      call(method, (isStatic ? name(type) : "self") + "." + method.getName());
    }
    if (!Modifier.isAbstract(type.getModifiers())) {
      for (Constructor<?> constructor : type.getConstructors()) {
        call(constructor, "new " + name(type));
      }
    }
    for (Class<?> nested : type.getDeclaredClasses()) {
      if (Modifier.isPublic(nested.getModifiers())) {
        add(nested);
      }
    }
  }

  private void call(Executable member, String callee) {
    if (!Modifier.isPublic(member.getModifiers()) || member.isSynthetic()) {
      return;
    }
    List<String> parameters = new ArrayList<>(List.of(name(member.getDeclaringClass()) + " self"));
    List<String> arguments = new ArrayList<>();
    for (Class<?> type : member.getParameterTypes()) {
      String argument = "a" + arguments.size();
      arguments.add(argument);
      parameters.add(name(type) + " " + argument);
    }
    function(parameters, callee + "(" + String.join(", ", arguments) + ");");
  }

  private void function(List<String> parameters, String body) {
    code.append("void use%d(%s) { %s }\n".formatted(count++, String.join(", ", parameters), body));
  }

  private static String name(Class<?> type) {
    return type.getCanonicalName().replaceFirst("^(ricochet|processing)(\\.[a-z]+)*\\.", "");
  }

  @Override
  public String toString() {
    return code.toString();
  }
}
