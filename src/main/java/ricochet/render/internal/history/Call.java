package ricochet.render.internal.history;

import org.jspecify.annotations.Nullable;
import ricochet.collision.CollisionEvent;
import ricochet.collision.CollisionOwner;
import ricochet.collision.ContactListener;
import ricochet.collision.Hit;
import ricochet.collision.OverlapEnd;
import ricochet.collision.internal.PairRoute;
import ricochet.ecs.Component;
import ricochet.ecs.Entity;
import ricochet.ecs.internal.EcsAccess;
import ricochet.ecs.internal.Stage;
import ricochet.event.internal.Observer.Kind;
import ricochet.internal.util.Names;

/** One run of a stage, tick, system, timer, event or handler, inside another or not. */
public final class Call {
  final Kind kind;
  final Object subject;
  final @Nullable Call outer;

  Call(Kind kind, Object subject, @Nullable Call outer) {
    this.kind = kind;
    this.subject = subject;
    this.outer = outer;
  }

  /** Says whether two are runs of the same object's code. */
  @SuppressWarnings("ReferenceEquality") // The game's equals must not run.
  static boolean same(@Nullable Call one, @Nullable Call other) {
    return (one == null || other == null) ? one == other : one.subject == other.subject;
  }

  boolean answersContact() {
    return subject == Stage.COLLISION
        || subject instanceof CollisionEvent
        || (outer != null && outer.answersContact());
  }

  /** Says whether it is one of the engine's loops over many entities, with no game code in it. */
  boolean isEngines() {
    return subject == Stage.COLLISION
        || (kind == Kind.SYSTEM && FieldValues.isLibrarys(subject.getClass()));
  }

  /**
   * Says whether a handler runs code of the game's. One for a pair of classes is asked about every
   * pair, and the test kit and the warnings listen too.
   */
  boolean runs() {
    if (subject instanceof PairRoute route
        && outer != null
        && outer.subject instanceof CollisionEvent event) {
      return event.match(route.a(), route.b(), (a, b, contact) -> {});
    }
    return subject instanceof ContactListener
        || isForOneEntity()
        || !FieldValues.isLibrarys(subject.getClass().getNestHost());
  }

  private boolean isForOneEntity() {
    return subject.getClass().getNestHost() == CollisionOwner.class;
  }

  /** Names it for the game's author, with its entity unless that is {@code known}. */
  String name(@Nullable Entity known) {
    String type = Names.of(subject.getClass());
    return switch (kind) {
      case STAGE -> stage((Stage) subject);
      case TICK -> type + ".tick" + owner(known);
      case SYSTEM -> isEngines() ? builtIn(type) : "the system " + type;
      case TIMER -> "a timer" + home(subject);
      case EVENT -> "the answer to a " + type;
      case HANDLER -> handler(type, known);
    };
  }

  private String handler(String type, @Nullable Entity known) {
    Object event = outer == null ? subject : outer.subject;
    String hook =
        event instanceof Hit ? "onHit" : event instanceof OverlapEnd ? "onOverlapEnd" : "onOverlap";
    if (subject instanceof PairRoute route) {
      return "%s(%s, %s)%s"
          .formatted(hook, Names.of(route.a()), Names.of(route.b()), home(route.handler()));
    } else if (isForOneEntity()) {
      return hook + "(entity, ...)";
    } else if (subject instanceof ContactListener && event instanceof CollisionEvent) {
      return type + "." + (hook.equals("onOverlap") ? "onOverlapBegin" : hook) + owner(known);
    }
    return "on(" + Names.of(event.getClass()) + ")" + home(subject);
  }

  private String owner(@Nullable Entity known) {
    Entity entity =
        subject instanceof Component part
            ? EcsAccess.GET.entityOf(part)
            : FieldValues.entityOf(subject);
    return entity == null || entity.equals(known) ? "" : " of #" + entity.id();
  }

  /** Names the class in which a lambda was written, unless that is the library's. */
  private static String home(Object code) {
    Class<?> type = code.getClass();
    if (FieldValues.isLibrarys(type.getNestHost())) {
      return "";
    }
    String name = type.getName().replaceFirst("(\\$\\d+)*(\\$\\$Lambda.*)?$", "");
    return " in " + name.substring(Math.max(name.lastIndexOf('.'), name.lastIndexOf('$')) + 1);
  }

  private static String builtIn(String system) {
    return switch (system) {
      case "Movement" -> "the built-in movement";
      case "Movers" -> "the character mover";
      default -> "the built-in " + system;
    };
  }

  private static String stage(Stage stage) {
    return switch (stage) {
      case CONTROLLERS -> "a controller's tick";
      case COLLISION -> "the collision pass";
      case MODE -> "the mode's tick";
      default -> "a hook";
    };
  }
}
