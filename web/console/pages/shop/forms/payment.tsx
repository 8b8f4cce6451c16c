import type { JSX } from "preact";
import type { FormChoices } from "../../../../../src/staff/setup/wire.js";
import { Card } from "../../../kit/parts.js";
import { useGet } from "../../../kit/use-api.js";
import { t } from "../strings/forms.js";
import { textOf } from "../written.js";
import { Field, type Fields, TextField } from "./fields.js";
import { type PartProps, ProfileForm } from "./form.js";

function Bank({ of }: { of: Fields }): JSX.Element {
  const banks = useGet<FormChoices>("setup/choices").data?.banks ?? [];
  const bin = textOf(of.at("bank.bin"));
  const isListed = !bin || banks.some((bank) => bank.bin === bin);
  return (
    <Card title={t.keys.bank} hint={t.bankHint}>
      <Field of={of} path="bank.bin" label={t.bankName}>
        <select onChange={({ currentTarget: { value } }) => of.set(value ? "bank.bin" : "bank", value)}>
          <option value="">{t.noBank}</option>
          {[...(isListed ? [] : [{ bin, name: bin }]), ...banks].map((bank) => (
            <option key={bank.name} value={bank.bin} selected={bank.bin === bin}>
              {bank.name}
            </option>
          ))}
        </select>
      </Field>
      {bin && (
        <div class="columns">
          <TextField of={of} path="bank.account" label={t.account} isRequired />
          <TextField of={of} path="bank.holder" label={t.holder} isRequired />
        </div>
      )}
    </Card>
  );
}

export function PaymentForm(props: PartProps): JSX.Element {
  return (
    <ProfileForm {...props} keys={["bank", "codLimit"]}>
      {(of) => (
        <>
          <Bank of={of} />
          <Card title={t.cod}>
            <div class="columns">
              <TextField of={of} path="codLimit" label={t.keys.codLimit} hint={t.codHint} unit="đ" />
            </div>
          </Card>
        </>
      )}
    </ProfileForm>
  );
}
