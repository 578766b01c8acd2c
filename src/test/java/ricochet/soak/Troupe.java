package ricochet.soak;

import com.google.common.eventbus.Subscribe;
import java.util.HashSet;
import java.util.Set;
import ricochet.actor.AiController;
import ricochet.actor.EndReason;
import ricochet.actor.GameMode;
import ricochet.actor.Pawn;
import ricochet.actor.PlayerState;
import ricochet.actor.TickingComponent;
import ricochet.collision.Contact;
import ricochet.collision.ContactListener;
import ricochet.ecs.Entity;
import ricochet.ecs.EntitySystem;
import ricochet.ecs.Query;
import ricochet.event.Inbox;
import ricochet.motion.Respond;
import ricochet.spatial.Transform;

/** One of each kind of class that a game writes. Every hook checks its turn and makes mischief. */
final class Troupe {
  record Ping() {}

  private Troupe() {}

  static final class Agent extends Pawn {
    private final Mischief mischief;
    private final Ledger ledger;
    private int overlaps;

    Agent(Mischief mischief) {
      this.mischief = mischief;
      ledger = mischief.ledger;
    }

    @Override
    public void beginPlay() {
      ledger.begin(this);
      mischief.strike("beginPlay", this, entity());
    }

    @Override
    public void tick(float dt) {
      ledger.expect(ledger.isBegun(this) && entity().isActive(), "It ticked out of play", this);
      mischief.rarely("tick", this, entity());
    }

    @Override
    public void onHit(Contact contact) {
      ledger.expect(ledger.isBegun(this), "It was hit out of play", this);
      Transform transform = entity().get(Transform.class);
      if (transform != null && mischief.oneIn(2)) {
        Respond.pushOut(transform, contact);
      }
      mischief.rarely("onHit", this, contact.other());
    }

    @Override
    public void onOverlapBegin(Contact contact) {
      ledger.expect(ledger.isBegun(this), "Its overlap began out of play", this);
      overlaps++;
      mischief.strike("onOverlapBegin", this, contact.other());
    }

    @Override
    public void onOverlapEnd(Contact contact) {
      ledger.expect(ledger.isBegun(this), "Its overlap ended out of play", this);
      overlaps--;
      mischief.strike("onOverlapEnd", this, contact.other());
    }

    @Override
    public void endPlay(EndReason reason) {
      ledger.end(this);
      ledger.expect(overlaps == 0, "It missed the end of an overlap", this);
      ledger.expectNoOverlaps(entity());
      mischief.strike("endPlay", this, entity());
    }
  }

  static final class Gadget extends TickingComponent implements ContactListener {
    private final Mischief mischief;

    Gadget(Mischief mischief) {
      this.mischief = mischief;
    }

    @Override
    public void onAttach() {
      mischief.ledger.begin(this);
      mischief.strike("onAttach", world(), entity());
    }

    @Override
    public void tick(float dt) {
      mischief.ledger.expect(mischief.ledger.isBegun(this), "It ticked unattached", this);
      mischief.rarely("component tick", world(), entity());
    }

    @Override
    public void onOverlapBegin(Contact contact) {
      mischief.ledger.expect(mischief.ledger.isBegun(this), "It heard unattached", this);
      mischief.strike("component contact", world(), contact.self());
    }

    @Override
    public void onDetach() {
      mischief.ledger.end(this);
      mischief.strike("onDetach", world(), entity());
    }
  }

  static final class Watch extends EntitySystem {
    private final Mischief mischief;
    private final Ledger ledger;
    private final Set<Entity> members = new HashSet<>();
    private final Inbox<Ping> pings = inbox(Ping.class);

    Watch(Mischief mischief, Query query) {
      super(query);
      this.mischief = mischief;
      ledger = mischief.ledger;
    }

    @Override
    public void onInitialize() {
      ledger.begin(this);
      mischief.strike("onInitialize", this, null);
    }

    @Override
    public void onEntityAdded(Entity entity) {
      ledger.expect(ledger.isBegun(this) && members.add(entity), "It joined twice", entity);
      mischief.strike("onEntityAdded", this, entity);
    }

    @Override
    public void onEntityRemoved(Entity entity) {
      ledger.expect(ledger.isBegun(this) && members.remove(entity), "It left twice", entity);
      mischief.strike("onEntityRemoved", this, entity);
    }

    @Override
    public void onUpdate(float dt) {
      ledger.expect(ledger.isBegun(this), "It ran after its shutdown", this);
      ledger.expect(members.size() == entities().size(), "It lost count of its members", this);
      pings.read();
      entities()
          .forEach(
              entity -> {
                ledger.expect(members.contains(entity), "A loop met a stranger", entity);
                mischief.rarely("onUpdate", this, entity);
              });
    }

    @Override
    public void onShutdown() {
      ledger.end(this);
      mischief.strike("onShutdown", this, null);
    }
  }

  static final class Bot extends AiController {
    private final Mischief mischief;

    Bot(Mischief mischief) {
      this.mischief = mischief;
    }

    @Override
    public void beginPlay() {
      mischief.ledger.begin(this);
      mischief.strike("controller beginPlay", this, null);
    }

    @Override
    public void tick(float dt) {
      mischief.ledger.expect(mischief.ledger.isBegun(this), "It ticked out of play", this);
      mischief.rarely("controller tick", this, pawn().entity());
    }

    @Override
    public void endPlay(EndReason reason) {
      mischief.ledger.end(this);
      mischief.strike("controller endPlay", this, null);
    }
  }

  static final class Rules extends GameMode {
    private final Mischief mischief;

    Rules(Mischief mischief) {
      this.mischief = mischief;
      addBot(new Bot(mischief), () -> new Agent(mischief));
    }

    @Override
    public void beginPlay() {
      mischief.ledger.begin(this);
      mischief.strike("mode beginPlay", this, null);
    }

    @Override
    public void tick(float dt) {
      mischief.strike("mode tick", this, null);
    }

    @Override
    public void pawnDied(PlayerState player, Pawn pawn) {
      mischief.strike("pawnDied", this, pawn.entity());
    }

    @Override
    public void outOfLives(PlayerState player) {
      mischief.strike("outOfLives", this, null);
    }

    @Override
    public void endPlay(EndReason reason) {
      mischief.ledger.end(this);
      mischief.strike("mode endPlay", this, null);
    }
  }

  /** A listener for Guava's bus. */
  static final class Ear {
    private final Runnable heard;

    Ear(Runnable heard) {
      this.heard = heard;
    }

    @Subscribe
    public void hear(Ping ping) {
      heard.run();
    }
  }
}
