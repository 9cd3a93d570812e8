import { type ReactNode, useState } from 'react';
import { encodeFunctionData, zeroAddress } from 'viem';
import { pointsAbi } from '#domain/abi/points.ts';
import { type Address, sameAddress, shortAddress } from '#domain/points/staking.ts';
import { hasMistypedAddress, parseContractAddress } from '#domain/text/wallet-address.ts';
import { useDialogs } from '#src/actions/basic/dialogs.tsx';
import { TransactionFooter } from '#src/actions/contest/transaction/transaction-footer.tsx';
import { useTransaction } from '#src/actions/contest/transaction/use-transaction.ts';
import { useContest } from '#src/queries/contest.ts';
import { useRecalled } from '#src/queries/recall.ts';
import type { SignedIn } from '#src/queries/session.tsx';
import { Dialog } from '#src/ui/dialog.tsx';
import { Field } from '#src/ui/field.tsx';
import { handleSubmit } from '#src/ui/handle-submit.ts';
import { Note } from '#src/ui/states.tsx';

interface Props {
  session: SignedIn;
  /** The one wallet that the contracts let do this. */
  organiser: Address;
}

export default function OperatorDialog({ session, organiser }: Props): ReactNode {
  const { close } = useDialogs();
  const { points_contract, is_demo } = useContest();
  const transaction = useTransaction(session, { from: organiser });
  const [error, setError] = useState<string>();
  const [typed = '', type, forget] = useRecalled('operator');

  function submit(): void {
    const next = parseContractAddress(typed);
    if (hasMistypedAddress(typed)) {
      setError(
        'That address has a typing mistake: its capitals do not match its checksum. Copy the one that the command printed.',
      );
    } else if (!next || next === zeroAddress) {
      setError('That is not an address. Copy the one that the command printed.');
    } else if (sameAddress(next, organiser)) {
      setError('That is the organiser’s wallet. The operator needs a key of its own.');
    } else {
      const data = encodeFunctionData({
        abi: pointsAbi,
        functionName: 'nameOperator',
        args: [next],
      });
      forget();
      transaction.submit({ type: 'nameOperator', to: points_contract.address, data });
    }
  }

  return (
    <Dialog
      title="Change the operator"
      description={`For a key that is lost or has leaked. The old key stops working at once. The organiser’s wallet, ${shortAddress(organiser)}, has to sign and pay the gas.`}
      onClose={close}
    >
      <form className="grid grid-cols-1 gap-3" onSubmit={handleSubmit(submit)}>
        <Field
          label="New operator"
          hint="Run “buildstake operator” on the server. It makes the key and prints this address."
          autoComplete="off"
          spellCheck={false}
          readOnly={transaction.busy}
          error={error}
          value={typed}
          onChange={({ target }) => {
            type(target.value);
            setError(undefined);
          }}
        />
        {is_demo && (
          <Note>The demo has no other key, so it then pays nobody until you reset it.</Note>
        )}
        <TransactionFooter
          session={session}
          transaction={transaction}
          type="nameOperator"
          label="Name the operator"
        />
      </form>
    </Dialog>
  );
}
