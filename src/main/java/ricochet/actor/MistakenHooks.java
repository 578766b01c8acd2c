package ricochet.actor;

import java.util.ArrayList;
import java.util.List;
import ricochet.internal.util.Hooks;

/** The methods that authors expect to be called, and what to write in their place. */
final class MistakenHooks {
  private static final String POLL = "Ask input() in tick(float dt), or subscribe: ";
  private static final String CONTACTS =
      "Only actors and components get contacts. Subscribe in beginPlay: on(Hit.class, ...).";

  private MistakenHooks() {}

  static List<Hooks.Mistake> ofActors() {
    List<Hooks.Mistake> mistakes = common();
    String paint = "Write paint(PGraphics g), or attach a ShapeComponent.";
    mistakes.add(new Hooks.Mistake("draw", paint, "paint"));
    mistakes.add(
        new Hooks.Mistake("onOverlap", "Write onOverlapBegin(Contact contact).", "onOverlapBegin"));
    mistakes.add(
        new Hooks.Mistake(
            "onCollision",
            "Write onOverlapBegin(Contact contact) for what its collider overlaps, or"
                + " onHit(Contact contact) for what it blocks.",
            "onHit"));
    return mistakes;
  }

  /** For modes and controllers, which have no body to draw or to hit. */
  static List<Hooks.Mistake> ofModesAndControllers() {
    List<Hooks.Mistake> mistakes = common();
    String draw = "Draw in the sketch's draw(), or in an actor's paint(PGraphics g).";
    mistakes.add(new Hooks.Mistake("draw", draw, null));
    mistakes.add(new Hooks.Mistake("paint", draw, null));
    for (String name : List.of("onHit", "onOverlapBegin", "onOverlapEnd")) {
      mistakes.add(new Hooks.Mistake(name, CONTACTS, "beginPlay"));
    }
    return mistakes;
  }

  private static List<Hooks.Mistake> common() {
    List<Hooks.Mistake> mistakes = new ArrayList<>();
    mistakes.add(new Hooks.Mistake("onUpdate", "Write tick(float dt).", "tick"));
    for (String name : List.of("setup", "onAttach", "onInitialize")) {
      mistakes.add(new Hooks.Mistake(name, "Write beginPlay().", "beginPlay"));
    }
    for (String name : List.of("onDetach", "onShutdown", "onDestroy")) {
      mistakes.add(new Hooks.Mistake(name, "Write endPlay(EndReason reason).", "endPlay"));
    }
    for (String name : List.of("keyPressed", "keyTyped", "mousePressed", "mouseClicked")) {
      mistakes.add(new Hooks.Mistake(name, POLL + "on(KeyPress.class, ...).", null));
    }
    for (String name : List.of("keyReleased", "mouseReleased")) {
      mistakes.add(new Hooks.Mistake(name, POLL + "on(KeyRelease.class, ...).", null));
    }
    for (String name : List.of("mouseMoved", "mouseDragged", "mouseWheel")) {
      mistakes.add(new Hooks.Mistake(name, "Ask input() in tick(float dt).", null));
    }
    return mistakes;
  }
}
