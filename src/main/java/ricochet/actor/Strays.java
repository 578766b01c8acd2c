package ricochet.actor;

import java.util.ArrayList;
import java.util.List;
import ricochet.internal.util.Hooks;

/** The methods that authors expect to be called, and what to write in their place. */
final class Strays {
  private static final String POLL = "Ask input() in tick(float dt), or subscribe: ";
  private static final String CONTACTS =
      "Only actors and components get contacts. Subscribe in beginPlay: on(Hit.class, ...).";

  private Strays() {}

  static List<Hooks.Stray> ofActors() {
    List<Hooks.Stray> strays = common();
    String paint = "Write paint(PGraphics g), or attach a ShapeComponent.";
    strays.add(new Hooks.Stray("draw", paint, "paint"));
    strays.add(
        new Hooks.Stray("onOverlap", "Write onOverlapBegin(Contact contact).", "onOverlapBegin"));
    strays.add(new Hooks.Stray("onCollision", "Write onHit(Contact contact).", "onHit"));
    return strays;
  }

  /** For modes and controllers, which have no body to draw or to hit. */
  static List<Hooks.Stray> ofRules() {
    List<Hooks.Stray> strays = common();
    String draw = "Draw in the sketch's draw(), or in an actor's paint(PGraphics g).";
    strays.add(new Hooks.Stray("draw", draw, null));
    strays.add(new Hooks.Stray("paint", draw, null));
    for (String name : List.of("onHit", "onOverlapBegin", "onOverlapEnd")) {
      strays.add(new Hooks.Stray(name, CONTACTS, "beginPlay"));
    }
    return strays;
  }

  private static List<Hooks.Stray> common() {
    List<Hooks.Stray> strays = new ArrayList<>();
    strays.add(new Hooks.Stray("onUpdate", "Write tick(float dt).", "tick"));
    for (String name : List.of("setup", "onAttach", "onInitialize")) {
      strays.add(new Hooks.Stray(name, "Write beginPlay().", "beginPlay"));
    }
    for (String name : List.of("onDetach", "onShutdown", "onDestroy")) {
      strays.add(new Hooks.Stray(name, "Write endPlay(EndReason reason).", "endPlay"));
    }
    for (String name : List.of("keyPressed", "keyTyped", "mousePressed", "mouseClicked")) {
      strays.add(new Hooks.Stray(name, POLL + "on(KeyPress.class, ...).", null));
    }
    for (String name : List.of("keyReleased", "mouseReleased")) {
      strays.add(new Hooks.Stray(name, POLL + "on(KeyRelease.class, ...).", null));
    }
    for (String name : List.of("mouseMoved", "mouseDragged", "mouseWheel")) {
      strays.add(new Hooks.Stray(name, "Ask input() in tick(float dt).", null));
    }
    return strays;
  }
}
