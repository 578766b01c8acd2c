package ricochet.release;

import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;

/** Loads a jar or folder of classes ahead of today's classes of the same names. */
final class OldClasses extends URLClassLoader {
  OldClasses(Path classes) throws IOException {
    super(new URL[] {classes.toUri().toURL()}, OldClasses.class.getClassLoader());
  }

  @Override
  protected synchronized Class<?> loadClass(String name, boolean resolve)
      throws ClassNotFoundException {
    if (findResource(name.replace('.', '/') + ".class") == null) {
      return super.loadClass(name, resolve);
    }
    Class<?> loaded = findLoadedClass(name);
    return loaded != null ? loaded : findClass(name);
  }
}
