package ricochet.testing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.mockito.ArgumentMatchers.any;
import static org.mockito.ArgumentMatchers.anyFloat;
import static org.mockito.Mockito.mock;
import static org.mockito.Mockito.spy;
import static org.mockito.Mockito.times;
import static org.mockito.Mockito.verify;
import static org.mockito.Mockito.verifyNoInteractions;
import static org.mockito.Mockito.when;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import ricochet.actor.Actor;
import ricochet.audio.SoundStarted;
import ricochet.collision.Contact;
import ricochet.ecs.Entity;

class MockedActorsTest {
  record Opened() {}

  static class Door extends Actor {
    int ticks;

    void open() {}

    @Override
    public void tick(float dt) {
      ticks++;
    }
  }

  static class Key extends Actor {
    @Override
    public void onOverlapBegin(Contact contact) {
      Door door = contact.other(Door.class);
      if (door != null) {
        door.open();
      }
    }
  }

  static class Chest extends Actor {
    @Override
    public void onHit(Contact contact) {
      post(new Opened());
      spawn(new Key());
      state().addScore(5);
      audio().play("creak");
    }
  }

  @Test
  void theOtherIsThatVeryMockOrSpy() {
    for (Door door : List.of(mock(Door.class), spy(new Door()), spy(Door.class))) {
      Key key = new Key();
      Contact contact = Contacts.between(key, door).contact();
      verifyNoInteractions(door);

      key.onOverlapBegin(contact);

      assertThat(contact.other(Door.class)).isSameAs(door);
      verify(door).open();
    }
  }

  @Test
  void aDeliveredEventReachesMocksAndPairHandlers() {
    TestGame test = TestGame.start();
    Door door = mock(Door.class);
    List<Door> matched = new ArrayList<>();
    test.game().onOverlap(Key.class, Door.class, (key, other, contact) -> matched.add(other));

    test.deliver(Contacts.between(door, test.spawn(new Key())).overlapBegin());

    verify(door).onOverlapBegin(any());
    verify(door).open();
    assertThat(matched).containsExactly(door);
  }

  @Test
  void aMockKeepsTheEntityThatItIsStubbedWith() {
    Entity entity = new Entity().addTag("door");
    Door door = mock(Door.class);
    when(door.entity()).thenReturn(entity);

    assertThat(Contacts.between(new Key(), door).contact().other()).isSameAs(entity);
  }

  @Test
  void aSpawnedSpyIsTheActor() {
    Door door = spy(new Door());
    TestGame test = TestGame.startWith(door).step(2);

    assertThat(test.only(Door.class)).isSameAs(door);
    verify(door, times(2)).tick(anyFloat());
  }

  @Test
  void aSpyOfALivingActorTakesItsPlaceUntilItIsDestroyed() {
    Door first = new Door();
    Door original = new Door();
    Door last = new Door();
    TestGame test = TestGame.startWith(first, original, last);
    Door door = spy(original);
    first.destroy();
    test.step(2).all("Door");

    test.deliver(Contacts.between(test.spawn(new Key()), door).overlapBegin()).step();

    verify(door).open();
    assertThat(test.all("Door")).containsExactly(door, last);
    door.destroy();
    test.step();
    assertThat(List.of(original.ticks, door.ticks, last.ticks)).containsExactly(2, 1, 4);
  }

  @Test
  void aHandlerThatPostsSpawnsScoresAndPlaysNeedsNoSetup() {
    Chest chest = new Chest();
    TestGame test = TestGame.startWith(chest);

    chest.onHit(Contacts.between(chest, mock(Key.class)).contact());

    test.events(Opened.class).expectOne();
    assertThat(test.events(SoundStarted.class).expectOne().name()).isEqualTo("creak");
    assertThat(test.count("Key")).isEqualTo(1);
    assertThat(test.state().score()).isEqualTo(5);
    assertThat(test.game().stepCount()).isZero();
  }

  @Test
  void anyOtherTestGameRefusesAnUndefinedCue() {
    assertThatThrownBy(() -> TestGame.start().audio().play("creak")).hasMessageContaining("No cue");
  }

  @Test
  void eventsThatWereForgottenAreNotMiscounted() {
    TestGame test = TestGame.start();
    for (int i = 0; i <= 10_000; i++) {
      test.game().post(new Opened());
    }
    assertThatThrownBy(() -> test.events(Opened.class)).hasMessageContaining("record(...)");
  }
}
