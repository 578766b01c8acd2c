package ricochet.internal.host;

import java.lang.reflect.Field;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import org.jspecify.annotations.Nullable;
import processing.core.PApplet;
import processing.core.PSurface;
import processing.core.PSurfaceNone;
import processing.opengl.PGraphicsOpenGL;

/** Every use of a member that {@link PApplet} hides. Check these when Processing is upgraded. */
final class SketchInternals {
  private SketchInternals() {}

  static void set(PApplet sketch, String name, Object value) {
    try {
      field(PApplet.class, name).set(sketch, value);
    } catch (ReflectiveOperationException e) {
      throw unsupported(e);
    }
  }

  /** Runs {@code settings} so that neither {@code pixelDensity} nor its kin asks for a screen. */
  static void runSettingsWithoutDisplay(PApplet sketch) {
    // Processing checks the screen only for a change of density, and clears the warning on any
    // call. Older cores have no warning, and keep a density of 1 when they find no screen.
    boolean warns = has(PApplet.class, "pixelDensityWarning");
    if (warns) {
      sketch.pixelDensity = 2;
      set(sketch, "pixelDensityWarning", true);
    }
    set(sketch, "insideSettings", true);
    // The switch that keeps displayDensity() from AWT is static, so sketches take turns with it.
    synchronized (SketchInternals.class) {
      Object wasDisabled = get(PApplet.class, sketch, "disableAWT");
      set(sketch, "disableAWT", true);
      try {
        sketch.settings();
      } finally {
        set(sketch, "disableAWT", wasDisabled);
      }
    }
    set(sketch, "insideSettings", false);
    if (warns && (Boolean) get(PApplet.class, sketch, "pixelDensityWarning")) {
      set(sketch, "pixelDensityWarning", false);
      sketch.pixelDensity = 1;
    }
  }

  static boolean hasWindowRatio(PApplet sketch) {
    return (Boolean) get(PApplet.class, sketch, "windowRatio");
  }

  /** Says whether the sketch was given {@code --external}, as by the editor. */
  static boolean isExternal(PApplet sketch) {
    return (Boolean) get(PApplet.class, sketch, "external");
  }

  /** Between frames, this says that one threw. Processing would end the JVM at the next. */
  static boolean isInsideDraw(PApplet sketch) {
    return (Boolean) get(PApplet.class, sketch, "insideDraw");
  }

  static boolean hasNoise(PApplet sketch) {
    try {
      return field(PApplet.class, "perlinRandom").get(sketch) != null;
    } catch (ReflectiveOperationException e) {
      throw unsupported(e);
    }
  }

  /** Returns the first object given to {@code registerMethod} under a name. */
  static @Nullable Object registered(PApplet sketch, String hook) {
    Object methods = ((Map<?, ?>) get(PApplet.class, sketch, "registerMap")).get(hook);
    return methods == null ? null : ((Queue<?>) get(methods.getClass(), methods, "entries")).peek();
  }

  /** Delivers the posted events now; Processing would wait until after the next {@code draw}. */
  static void deliverEvents(PApplet sketch) {
    try {
      Method dequeue = PApplet.class.getDeclaredMethod("dequeueEvents");
      dequeue.setAccessible(true);
      dequeue.invoke(sketch);
    } catch (InvocationTargetException e) {
      if (e.getCause() instanceof Error error) {
        throw error;
      }
      throw e.getCause() instanceof RuntimeException thrown
          ? thrown
          : new IllegalStateException(e.getCause());
    } catch (ReflectiveOperationException e) {
      throw unsupported(e);
    }
  }

  /** Has a JAVA2D window, its events and its thread serve another sketch. */
  static void giveSurface(PSurface surface, PApplet sketch) {
    try {
      field(PSurfaceNone.class, "graphics").set(surface, sketch.g);
      field(PSurfaceNone.class, "sketch").set(surface, sketch);
    } catch (ReflectiveOperationException e) {
      throw unsupported(e);
    }
  }

  /** Makes Processing forget an OpenGL window's animator, and returns that for stopping. */
  static Object releaseAnimator(PSurface surface) {
    Class<?> type = surface.getClass();
    Object animator = get(type, surface, "animator");
    if (has(type, "animators")) {
      ((List<?>) get(type, surface, "animators")).remove(animator);
    }
    if (get(type, surface, "drawExceptionHandler") instanceof Thread waiting) {
      waiting.interrupt();
    }
    return animator;
  }

  /**
   * Makes Processing forget the textures and buffers of a window that is closing. Its static list
   * of them would keep the sketch, and would later free their numbers in another window's context.
   */
  static void forgetOpenGlResources(PApplet sketch) {
    Object context = get(PGraphicsOpenGL.class, sketch.g, "pgl");
    Iterator<?> all =
        ((List<?>) get(PGraphicsOpenGL.class, sketch.g, "reachableWeakReferences")).iterator();
    try {
      while (all.hasNext()) {
        Object resource = all.next();
        Field owner = field(resource.getClass(), "pgl");
        if (context.equals(owner.get(resource))) {
          owner.set(resource, null);
          all.remove();
        }
      }
    } catch (ReflectiveOperationException e) {
      throw unsupported(e);
    }
  }

  private static boolean has(Class<?> type, String field) {
    return Arrays.stream(type.getDeclaredFields()).anyMatch(each -> each.getName().equals(field));
  }

  private static Object get(Class<?> owner, Object from, String name) {
    try {
      return field(owner, name).get(from);
    } catch (ReflectiveOperationException e) {
      throw unsupported(e);
    }
  }

  private static Field field(Class<?> owner, String name) throws NoSuchFieldException {
    Field field = owner.getDeclaredField(name);
    field.setAccessible(true);
    return field;
  }

  private static LinkageError unsupported(ReflectiveOperationException cause) {
    return new LinkageError(
        "Ricochet cannot host a sketch on this Processing. Use core 4.3.1 to 4.5.7.", cause);
  }
}
