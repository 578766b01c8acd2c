package ricochet.internal.loop;

import java.util.ArrayDeque;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.Map;
import java.util.Queue;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import ricochet.input.Keys;
import ricochet.render.internal.timeline.Debugger;

/**
 * F1 to F4 and, while the debugger is open, its own keys and the pointer. They act between steps
 * and the game never sees them, so using them changes nothing that a step does. They may arrive on
 * any thread.
 */
public final class DebugKeys {
  private static final int PAGE_STEPS = 30;

  private record Binding(Runnable action, boolean repeats) {}

  private final Debugger debugger;
  private final Map<Keys, Binding> always = new EnumMap<>(Keys.class);
  private final Map<Keys, Binding> whileOpen = new EnumMap<>(Keys.class);
  private final Queue<Runnable> actions = new ArrayDeque<>();

  /** Those of F1 to F4 that are down, and the keys that are down in the game. */
  private final Set<Keys> down = EnumSet.noneOf(Keys.class);

  private boolean enabled = true;
  private boolean open;

  DebugKeys(Debugger debugger) {
    this.debugger = debugger;
    scrub(Keys.LEFT, -1);
    scrub(Keys.RIGHT, 1);
    scrub(Keys.PAGE_UP, -PAGE_STEPS);
    scrub(Keys.PAGE_DOWN, PAGE_STEPS);
    scrub(Keys.HOME, Integer.MIN_VALUE);
    scrub(Keys.END, Integer.MAX_VALUE);
    whileOpen.put(Keys.UP, new Binding(() -> debugger.seekContact(-1), true));
    whileOpen.put(Keys.DOWN, new Binding(() -> debugger.seekContact(1), true));
    debugger.hints.put("Left Right", "step");
    debugger.hints.put("Up Down", "contact");
    debugger.hints.put("Wheel", "zoom");
    debugger.hints.put("F3", "resume");
    debugger.hints.put("F4", "run a step");
  }

  private void scrub(Keys key, int steps) {
    whileOpen.put(key, new Binding(() -> debugger.goTo(debugger.step() + steps), true));
  }

  void bindAlways(Keys key, boolean repeats, Runnable action) {
    always.put(key, new Binding(action, repeats));
  }

  /** Gives the open debugger one more key, with a few words that say what it does. */
  public synchronized void bind(Keys key, String hint, Runnable action) {
    whileOpen.put(key, new Binding(action, false));
    debugger.hints.put(key.name(), hint);
  }

  /** Says whether a pressed key is one of F1 to F4, and if so keeps the press. */
  public synchronized boolean takes(Keys key) {
    boolean repeated = !down.add(key);
    return enabled && press(always.get(key), repeated);
  }

  /** Does the same for the debugger's keys. One that the game holds only repeats, so it stays. */
  public synchronized boolean takesWhileOpen(Keys key, boolean repeated) {
    return open && !down.contains(key) && press(whileOpen.get(key), repeated);
  }

  /** Says whether the debugger is open, and if so keeps something that the pointer did. */
  public synchronized boolean takesPointer(Consumer<Debugger> action) {
    return open && actions.add(() -> action.accept(debugger));
  }

  private boolean press(@Nullable Binding binding, boolean repeated) {
    if (binding != null && (binding.repeats || !repeated)) {
      actions.add(binding.action);
    }
    return binding != null;
  }

  public synchronized void release(Keys key) {
    down.remove(key);
  }

  public synchronized void releaseAll() {
    down.clear();
  }

  synchronized @Nullable Runnable nextAction() {
    return actions.poll();
  }

  public synchronized boolean isOpen() {
    return open;
  }

  synchronized void setOpen(boolean open) {
    this.open = open;
  }

  synchronized boolean isEnabled() {
    return enabled;
  }

  public synchronized void setEnabled(boolean enabled) {
    this.enabled = enabled;
    actions.clear();
  }
}
