package ricochet.internal.warnings;

import java.lang.reflect.Method;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import processing.core.PApplet;
import processing.core.PConstants;
import ricochet.ecs.internal.Warnings;

/** Habits from plain Processing that show in what a sketch's code calls, and what it never does. */
final class CodeMistakes {
  private static final String[] UPDATES = {"update", "act"};
  private static final String[] DISPLAYS = {"display", "show", "render"};

  private final Warnings warnings;
  private final PApplet sketch;
  private final SketchCode code;
  private final Set<Role> checked = new HashSet<>();

  CodeMistakes(Warnings warnings, PApplet sketch) {
    this.warnings = warnings;
    this.sketch = sketch;
    code = new SketchCode(sketch.getClass());
  }

  /** A sketch that has the call, but is still on its title screen, is right. */
  void checkFrameIsCalled() {
    if (!code.mayUse(
        sketch.getClass(),
        used -> used.owner().equals("ricochet.Game") && used.name().matches("frame|step"))) {
      warnings.raise(
          "The sketch never calls game.frame(), so nothing moves or is drawn. Call it in draw(),"
              + " after background(...).");
    }
  }

  void check(Role role) {
    if (!checked.add(role)) {
      return;
    }
    checkCalled(role, UPDATES, "tick", "tick(float dt), which runs in every step");
    checkCalled(role, DISPLAYS, "paint", "paint(PGraphics g), where (0, 0) is its position");
    List<ClassFile> files =
        role.lineage().stream().map(ClassFile::of).filter(Objects::nonNull).toList();
    if (role.declares("paint")) {
      checkMode(role, files, sketch.g.rectMode != PConstants.CORNER, "rectMode", "rect", "square");
      checkMode(role, files, sketch.g.imageMode != PConstants.CORNER, "imageMode", "image");
      boolean moved = sketch.g.ellipseMode != PConstants.CENTER;
      checkMode(role, files, moved, "ellipseMode", "ellipse", "circle", "arc");
    } else if (role.declares("tick") && !role.declares(DISPLAYS)) {
      checkFrameCount(role, files);
    }
  }

  private void checkCalled(Role role, String[] names, String hook, String advice) {
    if (role.declares(hook)) {
      return;
    }
    role.methods().stream()
        .filter(method -> List.of(names).contains(method.getName()))
        .filter(method -> method.getReturnType() == void.class)
        .filter(method -> method.getAnnotations().length == 0 && !mayBeCalled(role, method))
        .min(Comparator.comparing(Method::getName))
        .ifPresent(
            method ->
                warnings.raise(
                    "%s.%s() is never called. Write it as %s."
                        .formatted(role, method.getName(), advice)));
  }

  private boolean mayBeCalled(Role role, Method method) {
    return code.mayUse(
        role.type,
        used -> {
          if (used.isField() || !used.name().equals(method.getName())) {
            return false;
          }
          Class<?> owner = code.load(used.owner());
          return owner == null
              || owner.isAssignableFrom(role.type)
              || method.getDeclaringClass().isAssignableFrom(owner);
        });
  }

  /** If the sketch draws such shapes itself, the mode may be meant for those alone. */
  private void checkMode(
      Role role, List<ClassFile> files, boolean changed, String mode, String... shapes) {
    ClassFile own = changed ? ClassFile.of(sketch.getClass()) : null;
    if (own != null
        && !own.calls(shapes)
        && files.stream().anyMatch(file -> file.calls(shapes))
        && files.stream().noneMatch(file -> file.calls(mode))) {
      warnings.raise(
          ("The sketch's %s(...) does not reach %s.paint, which starts from the default style."
                  + " Call %1$s(...) at the start of paint.")
              .formatted(mode, role));
    }
  }

  /** Only for a class that draws nothing: in drawing, {@code frameCount} does no harm. */
  private void checkFrameCount(Role role, List<ClassFile> files) {
    if (files.stream()
        .flatMap(file -> file.members().stream())
        .filter(used -> used.isField() && used.name().equals("frameCount"))
        .map(used -> code.load(used.owner()))
        .anyMatch(owner -> owner != null && PApplet.class.isAssignableFrom(owner))) {
      warnings.raise(
          role
              + " goes by frameCount, but a frame may run two ticks or none, so a number can come"
              + " twice or be missed. Use game.stepCount(), or every(seconds, ...) in beginPlay().");
    }
  }
}
