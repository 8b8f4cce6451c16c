import "./shell.css";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import type { SignedIn } from "../../../src/staff/wire.js";
import { apiUrl, call, isOwner, session } from "../kit/api.js";
import { ICONS, Icon } from "../kit/icon.js";
import { followNews, isConnected } from "../kit/live.js";
import { linkTo, route } from "../kit/route.js";
import { useSignal } from "../kit/signal.js";
import { PAGES } from "../pages/index.js";
import { Join, SignIn } from "./door.js";
import { Health } from "./health.js";
import { t } from "./strings.js";

function Shell({ member, shop }: SignedIn): JSX.Element {
  const [name, ...steps] = useSignal(route);
  const isLive = useSignal(isConnected);
  useEffect(followNews, []);
  const pages = PAGES.filter(({ ownersOnly }) => !ownersOnly || isOwner());
  const current = pages.find((page) => page.name === name) ?? pages[0];
  return (
    <div class="shell">
      <aside class="rail">
        <p class="brand">
          <Icon path={ICONS.headset} />
          <span>
            <b>{shop}</b>
            <small>Tổng Đài</small>
          </span>
        </p>
        <nav>
          {pages.map((page) => (
            <a key={page.name} href={linkTo(page.name)} aria-current={page === current && "page"}>
              <Icon path={page.icon} />
              <span class="grow">{page.title}</span>
              {page.Badge && <page.Badge />}
            </a>
          ))}
        </nav>
        <a class="me" href={linkTo("settings")}>
          <i aria-hidden="true">{[...member.name][0]}</i>
          <span>
            <b>{member.name}</b>
            <small>{t.roles[member.role]}</small>
          </span>
        </a>
      </aside>
      <div>
        {!isLive && (
          <p class="notice warn offline" role="status">
            {t.offline}
          </p>
        )}
        <Health />
      </div>
      <main>{current && <current.View steps={steps} />}</main>
    </div>
  );
}

export function Console(): JSX.Element | null {
  const signedIn = useSignal(session);
  const [name, token] = useSignal(route);
  useEffect(() => {
    call<SignedIn>(apiUrl("session")).then(
      (found) => session.set(found),
      () => session.set(null),
    );
  }, []);
  if (signedIn === undefined) return null;
  if (name === "join" && token) return <Join token={token} />;
  return signedIn ? (
    <Shell key={signedIn.member.name} {...signedIn} />
  ) : (
    <>
      <Health />
      <SignIn />
    </>
  );
}
