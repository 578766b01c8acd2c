package ricochet.internal.testwriter;

import java.io.IOException;
import java.io.InputStream;
import java.security.ProtectionDomain;

/** Loads a sketch's classes once more, so that a rehearsal has static fields of its own. */
final class FreshClasses extends ClassLoader {
  private final ProtectionDomain sketches;

  FreshClasses(Class<?> sketch) {
    super(sketch.getClassLoader());
    sketches = sketch.getProtectionDomain();
  }

  @Override
  protected synchronized Class<?> loadClass(String name, boolean resolve)
      throws ClassNotFoundException {
    Class<?> loaded = findLoadedClass(name);
    if (loaded != null) {
      return loaded;
    }
    Class<?> original = getParent().loadClass(name);
    if (!OwnFields.isGames(original) || !original.getProtectionDomain().equals(sketches)) {
      return original;
    }
    try (InputStream file = getParent().getResourceAsStream(name.replace('.', '/') + ".class")) {
      if (file == null) {
        throw new ClassNotFoundException(name);
      }
      byte[] code = file.readAllBytes();
      return defineClass(name, code, 0, code.length, sketches);
    } catch (IOException e) {
      throw new ClassNotFoundException(name, e);
    }
  }
}
