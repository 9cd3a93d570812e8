import type { ReactNode } from 'react';
import { Link } from 'wouter';

export function Avatar({ src, size }: { src: string; size: number }): ReactNode {
  return (
    <img
      src={src}
      alt=""
      width={size}
      height={size}
      className="aspect-square shrink-0 rounded-full bg-raised"
    />
  );
}

interface Props {
  person: { avatar: string; nickname: string; username: string };
  href?: string;
  size?: number;
}

export function Person({ person, href, size = 32 }: Props): ReactNode {
  const name = <bdi>{person.nickname}</bdi>;
  return (
    <div className="flex min-w-0 items-center gap-2.5">
      <Avatar src={person.avatar} size={size} />
      <div className="min-w-0 text-start">
        {href ? (
          <Link href={href} className="block truncate text-name hover:underline">
            {name}
          </Link>
        ) : (
          <div className="truncate text-name">{name}</div>
        )}
        <div className="truncate text-caption text-muted">@{person.username}</div>
      </div>
    </div>
  );
}
