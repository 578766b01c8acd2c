package ricochet.render.internal.history;

import com.google.common.collect.Interner;
import com.google.common.collect.Interners;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;
import ricochet.collision.ColliderComponent;
import ricochet.collision.CollisionEvent;
import ricochet.collision.Hit;
import ricochet.collision.ManifoldEvent;
import ricochet.collision.internal.Tracer;
import ricochet.ecs.Entity;
import ricochet.ecs.World;
import ricochet.ecs.internal.Engine;
import ricochet.ecs.internal.Stage;
import ricochet.ecs.internal.WorldContext;
import ricochet.event.internal.Observer;
import ricochet.geometry.internal.Placed;

/** Fills the history. It only reads the game, and while it is off nothing calls it. */
public final class Recorder implements Observer, Tracer {
  // What one step may keep.
  private static final int MOST_CONTACTS = 2000;
  private static final int MOST_QUERIES = 2000;
  private static final int MOST_MOVES = 10_000;
  private static final int MOST_EVENTS = 100;
  private static final int MOST_HANDLERS = 20;

  /** Finding a move's line walks the stack. As many again go to what has already been moved. */
  private static final int MOST_SITES = 100;

  // Estimates of memory, in bytes.
  private static final int STEP = 400;
  private static final int CONTACT = 320;
  private static final int QUERY = 56;
  private static final int MOVE = 88;
  private static final int NAME = 80;
  private static final int IN_A_SET = 48;

  private record Pair(ColliderComponent a, ColliderComponent b) {}

  public final History history = new History();

  /** They hear what this one does, inside its own {@code enter} and {@code leave}. */
  public final List<Observer> observers = new ArrayList<>();

  /** Counts the game's steps that have ended. */
  public LongSupplier steps = () -> 0;

  /** While set, queries between steps are not kept: a frozen sketch repeats them in each frame. */
  public boolean frozen;

  private @Nullable Snapshots snapshots;
  private @Nullable Tracer overlay;
  private boolean on;
  private int level;
  private StepRecord step = new StepRecord();
  private @Nullable Call running;
  private @Nullable ContactRecord contact;
  private @Nullable Call contactCall;
  private Set<Pair> hits = new HashSet<>();
  private Set<Pair> hitsBefore = new HashSet<>();
  private final Map<Entity, Move> lastMoves = new HashMap<>();
  private final Interner<CallSite> knownSites = Interners.newStrongInterner();
  private int sites;

  /** Starts or stops in the current world. Call it again whenever the overlay sets its tracer. */
  public void record(World world, boolean wanted) {
    Snapshots current = snapshots;
    if (current == null || !current.world.equals(world)) {
      if (!wanted) {
        snapshots = null;
        history.clear();
        return;
      }
      Snapshots fresh = new Snapshots(world);
      WorldContext.of(world).addStage(Stage.END, () -> stepEnded(fresh));
      snapshots = current = fresh;
      level++;
      step = new StepRecord();
    }
    if (wanted && !on) {
      step = new StepRecord();
    }
    on = wanted;
    if (!this.equals(current.collisions.tracer())) {
      overlay = current.collisions.tracer();
    }
    current.collisions.setTracer(on ? this : overlay);
    current.collisions.traceMoves(on ? this::moved : null);
    WorldContext.of(world).engine().guard.observer = on ? this : null;
  }

  /** Makes sure that the history ends with the present, as when recording has just begun. */
  public void catchUp() {
    if (on && snapshots != null && history.get(steps.getAsLong()) == null) {
      commit(snapshots, steps.getAsLong());
    }
  }

  /** Says whether a step shows the world that is running, and no step has run since. */
  public boolean isPresent(StepRecord shown) {
    return shown.level == level && shown.number == steps.getAsLong();
  }

  /** Returns the contact that is being delivered, if any. */
  public @Nullable ContactRecord contact() {
    return contact;
  }

  /** Keeps the contact that is being delivered, even in a step that has had too many. */
  void keepContact() {
    if (contact != null && !step.contacts.contains(contact)) {
      step.contacts.add(contact);
    }
  }

  /** Counts memory that an observer has tied to this step. */
  public void charge(long bytes) {
    step.bytes += bytes;
  }

  @Override
  public void enter(Kind kind, Object subject) {
    Call call = new Call(kind, subject, running);
    running = call;
    if (kind == Kind.EVENT && subject instanceof CollisionEvent event && contact == null) {
      contact = meet(event);
      contactCall = call;
    } else if (kind == Kind.EVENT && hasRoom(step.events, MOST_EVENTS)) {
      PartRecord event = FieldValues.read(subject);
      step.events.add(event);
      step.bytes += Snapshots.bytes(event);
    } else if (kind == Kind.HANDLER
        && contact != null
        && contact.handlers.size() < MOST_HANDLERS
        && call.runs()) {
      contact.handlers.add(call.name(null));
      step.bytes += NAME;
    }
    for (int i = 0; i < observers.size(); i++) {
      observers.get(i).enter(kind, subject);
    }
  }

  @Override
  public void leave() {
    for (int i = observers.size() - 1; i >= 0; i--) {
      observers.get(i).leave();
    }
    if (running != null) {
      if (running.equals(contactCall)) {
        contact = null;
        contactCall = null;
      }
      running = running.outer;
    }
  }

  @Override
  public void ways(Ways ways) {
    if (overlay != null) {
      overlay.ways(ways);
    }
  }

  @Override
  public void contact(
      double x, double y, double normalX, double normalY, double depth, boolean blocks) {
    if (overlay != null) {
      overlay.contact(x, y, normalX, normalY, depth, blocks);
    }
  }

  @Override
  public void ray(double fromX, double fromY, double toX, double toY, boolean hit) {
    if (overlay != null) {
      overlay.ray(fromX, fromY, toX, toY, hit);
    }
    keep(new StepRecord.Query(true, new double[] {fromX, fromY, toX, toY}, 0, hit));
  }

  @Override
  public void probe(Placed shape, boolean hit) {
    if (overlay != null) {
      overlay.probe(shape, hit);
    }
    keep(new StepRecord.Query(false, shape.core(), shape.radius(), hit));
  }

  private void keep(StepRecord.Query query) {
    if ((running != null || !frozen) && hasRoom(step.queries, MOST_QUERIES)) {
      step.queries.add(query);
      step.bytes += QUERY + 8L * query.xy().length;
    }
  }

  private void moved(Entity entity, double fromX, double fromY, double x, double y, boolean jump) {
    if (!hasRoom(step.moves, MOST_MOVES)) {
      return;
    }
    Move previous = lastMoves.get(entity);
    int most = previous == null ? MOST_SITES : 2 * MOST_SITES;
    CallSite site = null;
    if (sites < most && (running == null || !running.isEngines())) {
      sites++;
      site = CallSite.find();
      site = site == null ? null : knownSites.intern(site);
    }
    Move move = new Move(entity, previous, running, site, fromX, fromY, x, y, jump);
    step.moves.add(move);
    lastMoves.put(entity, move);
    if (jump && step.jumped.add(entity)) {
      step.bytes += IN_A_SET;
    }
    if (move.overwritten() != null && step.overwritten.add(entity)) {
      step.bytes += IN_A_SET;
    }
    step.bytes += MOVE;
  }

  /** Returns null for a test's mock that lacks a part, and for the ends of a closing level. */
  private @Nullable ContactRecord meet(CollisionEvent event) {
    Snapshots current = snapshots;
    if (current == null
        || WorldContext.of(current.world).isClosed()
        || event.a() == null
        || event.b() == null
        || event.colliderA() == null
        || event.colliderB() == null
        || (event instanceof ManifoldEvent measured && measured.manifold() == null)) {
      return null;
    }
    Pair pair = new Pair(event.colliderA(), event.colliderB());
    boolean repeats = event instanceof Hit && (!hits.add(pair) || hitsBefore.contains(pair));
    long bytes = step.bytes;
    ContactRecord met =
        new ContactRecord(
            steps.getAsLong() + 1,
            event,
            current.take(event.a(), event.colliderA(), step, history.newest()),
            current.take(event.b(), event.colliderB(), step, history.newest()),
            repeats);
    if (hasRoom(step.contacts, MOST_CONTACTS)) {
      step.contacts.add(met);
      step.bytes += CONTACT;
    } else {
      step.bytes = bytes;
    }
    return met;
  }

  private boolean hasRoom(List<?> list, int most) {
    step.partial |= list.size() >= most;
    return list.size() < most;
  }

  private void stepEnded(Snapshots world) {
    if (on) {
      commit(world, steps.getAsLong() + 1);
    } else {
      history.clear();
    }
  }

  private void commit(Snapshots from, long number) {
    step.number = number;
    step.level = level;
    step.bytes += STEP;
    from.finish(step, history.newest());
    Map<ColliderComponent, ColliderRecord> gone = new LinkedHashMap<>();
    for (ContactRecord met : step.contacts) {
      for (ColliderRecord side : List.of(met.a, met.b)) {
        if (step.find(side.entity(), side.collider()) == null
            && (!step.partial || !side.entity().isAlive())) {
          gone.merge(side.collider(), side, (old, last) -> last.settings().live() ? last : old);
        }
      }
    }
    step.gone.addAll(gone.values());
    Engine engine = WorldContext.of(from.world).engine();
    history.add(step, engine.stepsPerSecond);
    step = new StepRecord();
    hitsBefore = hits;
    hits = new HashSet<>();
    lastMoves.clear();
    sites = 0;
  }
}
