package ricochet.actor;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.common.reflect.ClassPath;
import java.io.IOException;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import org.junit.jupiter.api.Test;
import processing.core.PApplet;
import processing.core.PGraphics;
import ricochet.Game;
import ricochet.ecs.Component;
import ricochet.ecs.EntitySystem;

@SuppressWarnings({
  "unused",
  "MissingOverride",
  "EffectivelyPrivate"
}) // These are the mistakes under test.
class HookMistakesTest {
  static class NoStep extends Actor {
    public void tick() {}
  }

  static class DoubleStep extends Actor {
    public void tick(double dt) {}
  }

  static class HitByActor extends Actor {
    public void onHit(Actor other) {}
  }

  static class Draws extends Actor {
    public void draw() {}
  }

  static class HearsKeys extends Pawn {
    public void keyPressed() {}
  }

  static class EndsForNoReason extends Actor {
    public void endPlay() {}
  }

  static class UpdatingMode extends GameMode {
    public void onUpdate(float dt) {}
  }

  static class DeafMode extends GameMode {
    public void pawnDied(Pawn pawn) {}
  }

  static class IdleBot extends AiController {
    public void tick() {}
  }

  static class OwnMethods extends Actor {
    public void paint(PGraphics g) {
      draw(g);
    }

    public void draw(PGraphics g) {}

    public void onHit(int damage) {}

    private void tick() {}
  }

  @Test
  void aHookThatCanNeverBeCalledIsRefusedWithTheRightSignature() {
    assertThatThrownBy(NoStep::new).hasMessageContainingAll("NoStep.tick()", "tick(float dt)");
    assertThatThrownBy(DoubleStep::new).hasMessageContaining("tick(float dt)");
    assertThatThrownBy(HitByActor::new).hasMessageContaining("onHit(Contact contact)");
    assertThatThrownBy(Draws::new).hasMessageContaining("paint(PGraphics g)");
    assertThatThrownBy(HearsKeys::new).hasMessageContaining("on(KeyPress.class");
    assertThatThrownBy(EndsForNoReason::new).hasMessageContaining("endPlay(EndReason reason)");
    assertThatThrownBy(UpdatingMode::new).hasMessageContaining("tick(float dt)");
    assertThatThrownBy(DeafMode::new)
        .hasMessageContaining("pawnDied(PlayerState state, Pawn pawn)");
    assertThatThrownBy(IdleBot::new).hasMessageContaining("tick(float dt)");
  }

  @Test
  void anAuthorsOwnMethodsAreLeftAlone() {
    assertThat(new OwnMethods().isAlive()).isTrue();
  }

  @Test
  void noTypeThatASketchCanExtendHidesOneOfItsOwnNames() throws IOException {
    Set<String> sketchNames = inheritedNames(PApplet.class);
    sketchNames.removeAll(inheritedNames(Object.class));
    List<Class<?>> open = new ArrayList<>();
    for (ClassPath.ClassInfo info :
        ClassPath.from(Game.class.getClassLoader()).getTopLevelClassesRecursive("ricochet")) {
      if (!info.getName().matches(".*(\\.internal\\.|\\.cli\\.|package-info).*")
          && !info.load().isSealed()
          && isOpen(info.load())) {
        open.add(info.load());
      }
    }
    assertThat(open)
        .contains(Actor.class, Pawn.class, GameMode.class, EntitySystem.class, Component.class);

    Map<String, Set<String>> clashes = new TreeMap<>();
    for (Class<?> type : open) {
      Set<String> names = inheritedNames(type);
      if (names.retainAll(sketchNames) && !names.isEmpty()) {
        clashes.put(type.getName(), names);
      }
    }
    assertThat(clashes).isEmpty();
  }

  private static boolean isOpen(Class<?> type) {
    return Modifier.isPublic(type.getModifiers())
        && !Modifier.isFinal(type.getModifiers())
        && type.getProtectionDomain()
            .getCodeSource()
            .equals(Game.class.getProtectionDomain().getCodeSource())
        && (type.isInterface()
            || Arrays.stream(type.getDeclaredConstructors())
                .anyMatch(c -> isInherited(c.getModifiers())));
  }

  /** Fields and methods hide only their own sort, so a method's name ends in brackets. */
  private static Set<String> inheritedNames(Class<?> type) {
    Set<String> names = new TreeSet<>();
    Arrays.stream(type.getMethods()).forEach(method -> names.add(method.getName() + "()"));
    Arrays.stream(type.getFields()).forEach(field -> names.add(field.getName()));
    for (Class<?> c = type; c != null; c = c.getSuperclass()) {
      Arrays.stream(c.getDeclaredMethods())
          .filter(method -> isInherited(method.getModifiers()))
          .forEach(method -> names.add(method.getName() + "()"));
      Arrays.stream(c.getDeclaredFields())
          .filter(field -> isInherited(field.getModifiers()))
          .forEach(field -> names.add(field.getName()));
    }
    return names;
  }

  private static boolean isInherited(int modifiers) {
    return Modifier.isPublic(modifiers) || Modifier.isProtected(modifiers);
  }
}
