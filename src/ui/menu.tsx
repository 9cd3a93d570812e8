import type { LucideIcon } from 'lucide-react';
import { DropdownMenu } from 'radix-ui';
import type { ReactNode } from 'react';

interface MenuItem {
  label: string;
  icon: LucideIcon;
  onSelect(): void;
}

interface Props {
  trigger: ReactNode;
  heading: ReactNode;
  items: MenuItem[];
}

export function Menu({ trigger, heading, items }: Props): ReactNode {
  return (
    <DropdownMenu.Root modal={false}>
      <DropdownMenu.Trigger asChild>{trigger}</DropdownMenu.Trigger>
      <DropdownMenu.Content
        align="end"
        sideOffset={6}
        className="card z-40 max-h-(--radix-dropdown-menu-content-available-height) w-60 overflow-y-auto p-1 shadow-xl"
      >
        <DropdownMenu.Label className="mb-1 border-b px-2.5 py-2">{heading}</DropdownMenu.Label>
        {items.map(({ label, icon: Icon, onSelect }) => (
          <DropdownMenu.Item
            key={label}
            onSelect={onSelect}
            className="flex min-h-10 cursor-pointer items-center gap-2.5 rounded-lg px-2.5 -outline-offset-2 data-highlighted:bg-raised sm:min-h-8"
          >
            <Icon className="text-muted" />
            {label}
          </DropdownMenu.Item>
        ))}
      </DropdownMenu.Content>
    </DropdownMenu.Root>
  );
}
