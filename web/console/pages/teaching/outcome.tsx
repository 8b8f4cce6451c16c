import type { JSX } from "preact";
import { append } from "../../../../src/domain/lists.js";
import type { BrokenScript, TeachResult } from "../../../../src/staff/teaching/wire.js";
import { t } from "./strings.js";
import { Replied, Wordings } from "./wordings.js";

interface ExchangeProps {
  said: string[];
  reply: string;
  trouble?: string;
  faults?: string[];
}

export function SampleExchange({ said, reply, trouble, faults }: ExchangeProps): JSX.Element {
  return (
    <li class={trouble ? "exchange troubled" : "exchange"}>
      {trouble && <h3>{trouble}</h3>}
      <Wordings messages={said} />
      <p class="said-back">{reply}</p>
      {faults && <small class="muted">{faults.join("; ")}</small>}
    </li>
  );
}

export function BrokenScripts({ broken }: { broken: BrokenScript[] }): JSX.Element {
  return (
    <>
      {broken.map(({ name, said, ...exchange }) => (
        <SampleExchange key={name} said={[said]} {...exchange} trouble={t.breaks(name)} />
      ))}
    </>
  );
}

/** What a lesson's trial showed. */
export function TrialOutcome({ lesson, preview: { replies, taken, played, broken } }: TeachResult): JSX.Element {
  const mistaken = replies.filter(({ isAsTaught }) => !isAsTaught);
  const saidByReply = new Map<string, string[]>();
  for (const { said, reply, isAsTaught } of replies) if (isAsTaught) append(saidByReply, reply, said);
  return (
    <>
      {!lesson && <p class="notice warn">{t.look}</p>}
      <ul class="stack">
        {taken.length > 0 && (
          <li class="exchange troubled">
            <h3>{lesson ? t.tookOver : t.takesOver}</h3>
            <Wordings messages={taken.map(({ said }) => said)} most={taken.length} />
            <Replied reply={taken[0]?.reply ?? ""} label={t.untilNow} />
          </li>
        )}
        {!lesson && <BrokenScripts broken={broken} />}
        {mistaken.map(({ said, reply }) => (
          <SampleExchange key={said} said={[said]} reply={reply} trouble={t.notAsTaught} />
        ))}
        {[...saidByReply].map(([reply, said]) => (
          <SampleExchange key={reply} said={said} reply={reply} />
        ))}
      </ul>
      {played > 0 && broken.length === 0 && <p class="notice good">{t.scriptsPass(played)}</p>}
    </>
  );
}
