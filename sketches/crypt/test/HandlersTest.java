package crypt;

import static org.assertj.core.api.Assertions.assertThat;
import static org.mockito.ArgumentMatchers.any;
import static org.mockito.Mockito.mock;
import static org.mockito.Mockito.never;
import static org.mockito.Mockito.verify;
import static org.mockito.Mockito.when;

import org.junit.jupiter.api.Test;
import ricochet.collision.Contact;
import ricochet.geometry.Vec2;
import ricochet.testing.Contacts;
import ricochet.testing.TestGame;

/** Handlers on their own, with mocks for what they meet. */
class HandlersTest {
  private final Hero hero = mock(Hero.class);

  @Test
  void aDoorOpensOnlyForAKey() {
    TestGame test = TestGame.startWith(new Door());
    Door door = test.only(Door.class);
    when(hero.spendKey()).thenReturn(false, true);
    test.deliver(Contacts.between(door, hero).hit());
    assertThat(door.isOpen()).isFalse();
    test.events(Door.Rattled.class).expectOne();
    test.deliver(Contacts.between(door, hero).hit());
    assertThat(door.isOpen()).isTrue();
  }

  @Test
  void theSwordStrikesAwayFromItsHiltAndStopsTheGame() {
    Skeleton skeleton = mock(Skeleton.class);
    TestGame test = TestGame.startWith(new Sword());
    test.deliver(Contacts.between(test.only(Sword.class), skeleton).point(0, 20).overlapBegin());
    verify(skeleton).struck(Vec2.of(0, 1));
    assertThat(test.level().isHitStopped()).isTrue();
  }

  @Test
  void aSkeletonThatIsNotLungingDoesNoHarm() {
    Contact contact = mock(Contact.class);
    when(contact.other(Hero.class)).thenReturn(hero);
    Skeleton skeleton = new Skeleton();
    skeleton.onHit(contact);
    verify(hero, never()).hurt(any());
    skeleton.windUp = 0.5f;
    skeleton.onHit(contact);
    verify(hero).hurt(Vec2.ZERO);
  }

  @Test
  void aReturnedSpellSparesTheHeroAndStrikesAFoe() {
    Wraith wraith = mock(Wraith.class);
    Spell spell = new Spell().towards(Vec2.of(1, 0));
    TestGame test = TestGame.startWith(spell);
    spell.struck(Vec2.of(0, 1));
    test.deliver(Contacts.between(spell, hero).overlapBegin());
    test.deliver(Contacts.between(spell, wraith).overlapBegin());
    verify(hero, never()).hurt(any());
    verify(wraith).struck(any());
    assertThat(spell.isAlive()).isFalse();
  }

  @Test
  void theRulesHearOfTheSlainThroughSubscribe() {
    Foe.Slain slain = mock(Foe.Slain.class);
    when(slain.points()).thenReturn(5);
    when(slain.ofHorde()).thenReturn(true);
    Rules rules = new Rules(null);
    rules.rats = 10;
    TestGame test = TestGame.start();
    test.world().listen(rules);
    test.deliver(slain);
    assertThat(rules.state().score()).isEqualTo(5);
    assertThat(rules.rats).isEqualTo(9);
  }
}
