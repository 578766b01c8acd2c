package asteroids;

import static org.assertj.core.api.Assertions.assertThat;
import static org.mockito.Mockito.mock;
import static org.mockito.Mockito.verify;
import static org.mockito.Mockito.when;

import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import ricochet.actor.Phase;
import ricochet.actor.PlayerState;
import ricochet.collision.Contact;
import ricochet.geometry.Vec2;
import ricochet.testing.Contacts;

/** Handlers on their own: mocked events, and no world or window. */
class HandlersTest {
  private final Rock rock = mock(Rock.class);
  private final Contact withRock = mock(Contact.class);

  @BeforeEach
  void meetTheRock() {
    when(withRock.other(Rock.class)).thenReturn(rock);
  }

  @Test
  void aBulletShattersTheRockAndIsSpent() {
    Bullet bullet = new Bullet(Vec2.of(1, 0), Vec2.ZERO);
    bullet.onOverlapBegin(withRock);
    verify(rock).shatter();
    assertThat(bullet.isAlive()).isFalse();
  }

  @Test
  void aRockDestroysAShipWithNoShield() {
    Ship ship = new Ship();
    ship.onOverlapBegin(withRock);
    verify(rock).shatter();
    assertThat(ship.isAlive()).isFalse();
  }

  @Test
  void aShieldedShipRamsARockUnharmed() {
    Ship ship = new Ship();
    ship.shield.raise(1);
    ship.onOverlapBegin(withRock);
    verify(rock).shatter();
    assertThat(ship.isAlive()).isTrue();
  }

  @Test
  void whatIsNoRockDoesNoHarm() {
    Ship ship = new Ship();
    ship.onOverlapBegin(Contacts.between(ship, new ShieldPickup()).contact());
    assertThat(ship.isAlive()).isTrue();
  }

  @Test
  void smallRocksScoreTheMost() {
    Rock.Shattered event = mock(Rock.Shattered.class);
    when(event.size()).thenReturn(Rock.Size.LARGE, Rock.Size.SMALL);
    Rules rules = new Rules(50);
    rules.score(event);
    assertThat(rules.state().score()).isEqualTo(20);
    assertThat(rules.best()).isEqualTo(50);
    rules.score(event);
    assertThat(rules.state().score()).isEqualTo(120);
    assertThat(rules.best()).isEqualTo(120);
  }

  @Test
  void theThirdDeathEndsTheMatch() {
    Rules rules = new Rules(0);
    PlayerState player = rules.state().player(0);
    rules.pawnDied(player, new Ship());
    rules.pawnDied(player, new Ship());
    assertThat(rules.state().phase()).isEqualTo(Phase.PLAYING);
    rules.pawnDied(player, new Ship());
    assertThat(rules.state().phase()).isEqualTo(Phase.OVER);
  }
}
