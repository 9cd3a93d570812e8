import type { Language } from '#domain/language/languages.ts';
import { changeLanguage } from '#server/contest/languages/settings.ts';
import type { Db } from '#server/platform/db/database.ts';

/** The sample organiser's own texts, as a language model translated them. */
const TEXTS = {
  es: {
    title: 'Concurso de la Economía Builder',
    description:
      'Apoya a un builder con puntos gratuitos de testnet y comparte las recompensas que genera su trabajo.',
    rules: [
      'Los BP son puntos de testnet sin valor monetario. El faucet envía 1000 BP cada 24 horas.',
      'Haz staking en hasta 32 builders y proyectos a la vez, y retíralo cuando quieras.',
      'Un pool gana según su stake y su índice de desarrollo: el 80 % va a sus scouts y el 20 % a su builder.',
      'Las recompensas se pueden reclamar cada 2 horas, también al terminar el concurso.',
      'Las misiones pagan BP y una parte del premio. El premio requiere una cuenta de GitHub de al menos 30 días.',
    ],
    names: [
      'Payments = Pagos',
      'Tooling = Herramientas',
      'Gaming = Juegos',
      'Public goods = Bienes públicos',
      'Grand prize = Gran premio',
    ],
  },
  'zh-CN': {
    title: '建设者经济大赛',
    description: '用免费的测试网积分支持建设者，分享他们的工作带来的奖励。',
    rules: [
      'BP 是测试网积分，没有现金价值。水龙头每 24 小时发放 1,000 BP。',
      '最多可同时质押 32 个建设者和项目，随时可以解除质押。',
      '质押池按质押量和建设指数获得收益：80% 归星探，20% 归建设者。',
      '奖励每 2 小时可领取一次，大赛结束后也可领取。',
      '任务发放 BP 和奖金份额。领取奖金需要注册满 30 天的 GitHub 账号。',
    ],
    names: [
      'Payments = 支付',
      'Tooling = 工具',
      'Gaming = 游戏',
      'Public goods = 公共物品',
      'Grand prize = 特等奖',
    ],
  },
};

export async function seedLanguages(tx: Db): Promise<void> {
  for (const [code, texts] of Object.entries(TEXTS)) {
    const joined = Object.entries(texts).map(([key, lines]) => [key, [lines].flat().join('\n')]);
    await changeLanguage(tx, code as Language, Object.fromEntries(joined));
  }
}
